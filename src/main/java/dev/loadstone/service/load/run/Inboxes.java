package dev.loadstone.service.load.run;

import dev.loadstone.data.source.staging.Inbox;
import dev.loadstone.data.source.staging.InboxLedger;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.engine.errors.PackageFailure;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.Home;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.ModelChange;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.load.state.StopSignal;
import dev.loadstone.service.load.state.StoppableWait;
import dev.loadstone.service.request.MessageLog;
import dev.loadstone.service.request.RequestSummary;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Stages the new files of a source's inbox, before a load takes its snapshot. */
@Component
class Inboxes {
    private static final Logger LOG = LoggerFactory.getLogger(Inboxes.class);
    /** A file counts as finished once no program has it open for writing, and it has not changed for this long. */
    private static final Duration QUIET = Duration.ofSeconds(2);

    private final Catalog catalog;
    private final Home home;
    private final ConnectionSource database;

    Inboxes(Catalog catalog, Home home, ConnectionSource database) {
        this.database = database;
        this.catalog = catalog;
        this.home = home;
    }

    /** So that files can be delivered before the first load. That load reports a folder that cannot be made. */
    @EventListener
    void makeFolders(ModelChange change) {
        for (Definition definition : change.activated()) {
            if (definition instanceof SourceDefinition source && source.inbox().isPresent()) {
                try {
                    Inbox.open(home.folder(), source.inbox().get());
                } catch (IOException | Conflict failure) {
                    LOG.warn("Cannot make the inbox of {}: {}", source.name(), failure.getMessage());
                }
            }
        }
    }

    /** The connection is between transactions, before and after. */
    void collect(Connection connection, RequestSummary request, StopSignal signal) throws SQLException {
        try {
            Optional<InboxLedger> ledger = ledger(request);
            if (ledger.isPresent()) {
                boolean autoCommit = connection.getAutoCommit();
                connection.setAutoCommit(false);
                stageAll(connection, ledger.get(), signal);
                // Each staged file is committed; what is left belongs to an unfinished one.
                connection.rollback();
                connection.setAutoCommit(autoCommit);
            }
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    /** So that a green request does not hide that a file was left out. */
    void warnOfUnstaged(RunningRequest run) throws SQLException {
        try {
            Optional<InboxLedger> ledger = ledger(run.request());
            List<Inbox.Arrival> left =
                    ledger.isEmpty() ? List.of() : ledger.get().unseen(run.coordinator());
            if (!left.isEmpty()) {
                LoadMessage warning = LoadMessage.plain(
                        "W",
                        left.get(0).name()
                                + " in the inbox was still being written. It and the files after it wait for the next load.");
                database.inTransaction(connection -> {
                    MessageLog.add(connection, run.id(), List.of(warning));
                    return true;
                });
            }
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    private Optional<InboxLedger> ledger(RequestSummary request) throws IOException {
        Model model = catalog.model();
        Name origin = model.transformation(model.dtp(Name.ofId(request.dtp())).transformation())
                .source();
        SourceDefinition source = model.findSource(origin).orElse(null);
        return source == null || source.inbox().isEmpty() || request.settings().reloadsErrors()
                ? Optional.empty()
                : Optional.of(new InboxLedger(
                        model, source, Inbox.open(home.folder(), source.inbox().get())));
    }

    /** No file overtakes one that is unfinished or refused: of equal keys, the last in source order wins. */
    private static void stageAll(Connection connection, InboxLedger ledger, StopSignal signal)
            throws SQLException, IOException {
        List<Inbox.Arrival> files = ledger.unseen(connection);
        long quietSince = System.currentTimeMillis() - QUIET.toMillis();
        if (files.stream().anyMatch(file -> file.modifiedMillis() > quietSince)) {
            StoppableWait.untilStopped(signal, () -> {
                Thread.sleep(QUIET);
                return true;
            });
        }
        Set<String> unfinished = files.isEmpty() ? Set.of() : ledger.inbox().openForWriting();
        for (Inbox.Arrival file : files) {
            signal.check();
            if (unfinished.contains(file.name()) || !stage(connection, ledger, file)) {
                return;
            }
            connection.commit();
        }
    }

    /** False if the file has changed since it was listed. */
    private static boolean stage(Connection connection, InboxLedger ledger, Inbox.Arrival file)
            throws SQLException, IOException {
        try {
            if (ledger.inbox().isUnchanged(file)) {
                ledger.stageOnce(connection, file);
            }
        } catch (Refusal refusal) {
            if (ledger.inbox().isUnchanged(file)) {
                throw new PackageFailure(LoadMessage.error(
                        0,
                        0,
                        Place.of("file", "inbox"),
                        0,
                        "The file " + file.name() + " in the inbox is refused. Correct or remove it, and load again. "
                                + refusal.getMessage()));
            }
        }
        return ledger.inbox().isUnchanged(file);
    }

    private static Conflict unreadable(IOException failure) {
        String cause = failure instanceof AccessDeniedException
                ? " is closed to the server's user."
                : failure instanceof FileAlreadyExistsException ? " is no folder." : ".";
        return new Conflict("The inbox cannot be read: " + failure.getMessage() + cause);
    }
}

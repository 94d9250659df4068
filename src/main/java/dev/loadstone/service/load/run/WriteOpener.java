package dev.loadstone.service.load.run;

import dev.loadstone.data.store.contribution.Contributions;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.service.load.errors.ErrorTable;
import dev.loadstone.service.load.history.RequestInput;
import dev.loadstone.service.load.replay.RequestCuts;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.load.state.SharedTransaction;
import dev.loadstone.service.request.MessageLog;
import dev.loadstone.service.request.PackageLog;
import dev.loadstone.service.request.PackageSummary;
import dev.loadstone.service.request.RequestEvents;
import dev.loadstone.service.request.RequestLog;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Opens the target to a request. A resumed request keeps its written packages if they would come out the same. */
@Component
class WriteOpener {
    private final SharedTransaction transaction;
    private final RequestLog requests;
    private final RequestEvents events;
    private final StoppedRequests stopped;

    WriteOpener(SharedTransaction transaction, RequestLog requests, RequestEvents events, StoppedRequests stopped) {
        this.transaction = transaction;
        this.requests = requests;
        this.events = events;
        this.stopped = stopped;
    }

    OpenWrite open(RunningRequest run, RequestInput input) {
        requests.withKeptPackages(run.dtp()).forEach(earlier -> stopped.discardPackages(earlier.id()));
        return transaction.run(connection -> {
            OpenWrite kept = requests.hasFingerprint(run.id(), input.fingerprint()) ? keep(connection, run) : null;
            OpenWrite write = kept == null ? beginAnew(connection, run, input) : kept;
            MessageLog.add(connection, run.id(), input.messages());
            return write;
        });
    }

    private @Nullable OpenWrite keep(Connection connection, RunningRequest run) throws SQLException {
        StoreWrite write = StoreWrite.begin(connection, run.load().target(), run.id());
        List<PackageSummary> green = PackageLog.green(connection, run.id());
        Set<Integer> numbers = green.stream().map(PackageSummary::number).collect(Collectors.toSet());
        if (numbers.isEmpty()
                || !numbers.equals(write.writtenPackages(connection).keySet())) {
            return null;
        }
        PackageLog.keepOnlyGreen(connection, run.id());
        MessageLog.add(
                connection,
                run.id(),
                List.of(LoadMessage.plain(
                        "I", "Resumed. The " + numbers.size() + " packages that were written before are kept.")));
        events.setTotals(run.id(), PackageLog.sum(green));
        return new OpenWrite(write, numbers);
    }

    private OpenWrite beginAnew(Connection connection, RunningRequest run, RequestInput input) throws SQLException {
        StoreWrite.discard(connection, run.id());
        ErrorTable.dropUnpublished(connection, run.id());
        PackageLog.clear(connection, run.id());
        input.extraction().recordInput(connection);
        RequestCuts.record(connection, run.load().dtp(), input.wanted(), input.cut());
        if (input.terms().keeps()) {
            new Contributions(run.load().target()).open(connection);
        }
        Instant began = run.startedAt().toInstant();
        requests.change(
                run.id(), request -> request.beginAnew(began, input.extraction().estimatedRows(), input.fingerprint()));
        events.setTotals(run.id(), Figures.NONE);
        return new OpenWrite(StoreWrite.begin(connection, run.load().target(), run.id()), Set.of());
    }
}

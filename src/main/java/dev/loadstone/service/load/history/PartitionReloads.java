package dev.loadstone.service.load.history;

import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.read.PublishedRows;
import dev.loadstone.data.store.table.Partitioning;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.Repeats;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Spelling;
import dev.loadstone.service.load.errors.ErrorTable;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.request.RequestSettings;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The conditions under which rows of a store can be replaced without doubling them in the stores that it feeds. */
public final class PartitionReloads {
    /** The first key of the advisory locks between a reload of a store's partition and the deltas that read the store. */
    private static final int LOCK_SPACE = 0x4C445052;

    private PartitionReloads() {}

    /** Refuses a reload that would leave other stores, or the error stack, with rows that it loads again. */
    public static void check(Connection connection, Model model, DtpDefinition dtp, Name partition)
            throws SQLException {
        StoreDefinition target =
                model.store(model.transformation(dtp.transformation()).target());
        StoreDefinition.Partitions partitions = target.partitions();
        Set<Name> parts = partitions == null ? Set.of() : partitions.parts().keySet();
        if (!parts.contains(partition)) {
            throw new Refusal(target.name() + " has no partition " + partition + "." + Spelling.hint(partition, parts));
        }
        if (ErrorTable.count(connection, dtp.name()) > 0) {
            throw new Conflict("The error stack of " + dtp.name()
                    + " holds rows that the reload would read again. Load or discard them first.");
        }
        Optional<Name> reader = readerOf(
                connection,
                model,
                target,
                Publications.of(connection, target.name()),
                Partitioning.condition(target, partition),
                any -> true);
        if (reader.isPresent()) {
            throw new Conflict("The delta of " + reader.get() + " has taken rows of the partition " + partition + " of "
                    + target.name() + ", and would take them again. Roll back its requests first.");
        }
    }

    /** The same for whole requests. A standard store's change log passes the difference on. */
    static void checkReplacement(Connection connection, PreparedLoad load, Set<Long> replaced) throws SQLException {
        StoreDefinition target = load.target();
        if (target.type().overwrites()) {
            return;
        }
        List<Publication> publications = Publications.of(connection, target.name()).stream()
                .filter(publication -> replaced.contains(publication.request()))
                .toList();
        Optional<Name> reader = readerOf(
                connection,
                load.model(),
                target,
                publications,
                "TRUE",
                dtp -> dtp.mode() == DtpDefinition.Mode.DELTA && !replacesToo(load.model(), dtp));
        if (reader.isPresent()) {
            throw new Conflict("The delta of " + reader.get() + " has taken rows of " + target.name()
                    + " that repeat: replace would take out, and would take them again. Roll back its requests first,"
                    + " or, if its target adds up or appends, give it repeat: replace too.");
        }
    }

    private static boolean replacesToo(Model model, DtpDefinition reader) {
        return reader.repeat() == DtpDefinition.Repeat.REPLACE
                && Repeats.addsUp(model, model.transformation(reader.transformation()));
    }

    /** A DTP whose delta has taken such rows of the publications. */
    private static Optional<Name> readerOf(
            Connection connection,
            Model model,
            StoreDefinition store,
            List<Publication> publications,
            String condition,
            Predicate<DtpDefinition> minds)
            throws SQLException {
        for (DtpDefinition reader : model.all(DtpDefinition.class)) {
            if (minds.test(reader) && deltaOrigins(model, reader).contains(store.name())) {
                Set<Long> taken = DeltaLedger.taken(connection, reader.name(), store.name());
                List<Publication> read = publications.stream()
                        .filter(each -> taken.contains(each.number()))
                        .toList();
                if (!read.isEmpty() && new PublishedRows(store).holdAny(connection, read, condition)) {
                    return Optional.of(reader.name());
                }
            }
        }
        return Optional.empty();
    }

    /** The store that the DTP reads or, for a union, its members: each has a delta of its own. */
    private static List<Name> deltaOrigins(Model model, DtpDefinition dtp) {
        return model.findStore(model.transformation(dtp.transformation()).source())
                .map(store -> store.type() == StoreType.UNION ? store.members() : List.of(store.name()))
                .orElse(List.of());
    }

    /**
     * Keeps a reload and the deltas from its store apart for as long as the session lasts: a delta that ran beside it
     * would take the old rows now and the new ones next time. The delta waits; the reload is refused. A load
     * that may replace whole requests waits too.
     */
    public static void lock(Connection coordinator, PreparedLoad load, RequestSettings settings) throws SQLException {
        if (load.dtp().mode() == DtpDefinition.Mode.DELTA) {
            for (Name origin : deltaOrigins(load.model(), load.dtp())) {
                Jdbc.number(
                        coordinator, "SELECT 0 FROM pg_advisory_lock_shared(?, hashtext(?))", LOCK_SPACE, origin.id());
            }
        }
        Name target = load.target().name();
        if (settings.partition() != null
                && Jdbc.number(coordinator, "SELECT pg_try_advisory_lock(?, hashtext(?))::int", LOCK_SPACE, target.id())
                        == 0) {
            throw new Conflict("A delta is reading " + target
                    + ", or another load is replacing rows of it. Resume the request when that has ended.");
        }
        if (load.dtp().repeat() == DtpDefinition.Repeat.REPLACE
                && !load.target().type().overwrites()) {
            Jdbc.number(coordinator, "SELECT 0 FROM pg_advisory_lock(?, hashtext(?))", LOCK_SPACE, target.id());
        }
        if (!coordinator.getAutoCommit()) {
            coordinator.commit();
        }
    }
}

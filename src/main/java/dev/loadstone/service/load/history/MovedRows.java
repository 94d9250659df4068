package dev.loadstone.service.load.history;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.source.delta.ReadLedger;
import dev.loadstone.data.source.delta.Reading;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.table.PublishedChanges;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.definition.SourceDefinition.TableOrigin;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.state.PreparedLoad;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Tells whether a source row may have moved to another partition since a request loaded it. A reload would then leave
 * its old copy beside the new one, or remove it and not load the new one.
 */
public record MovedRows(Connection connection, PreparedLoad load, ExtractionRequest wanted, List<Reading> readings) {

    /** Whether only the delta of the load's table can tell that no row has moved. */
    public static boolean needDelta(PreparedLoad load) {
        return load.model()
                .findSource(load.origin())
                .filter(source -> source.origin() instanceof TableOrigin table && table.deltaField() != null)
                .filter(source ->
                        !movingFields(load, source.key(), source.fields()).isEmpty())
                .isPresent();
    }

    /** The fields whose change can move a row. With another key it is another row. */
    private static Set<Name> movingFields(PreparedLoad load, List<Name> key, List<Field> fields) {
        Name partitionField = Objects.requireNonNull(load.target().partitions()).field();
        Set<Name> moving = new TreeSet<>(load.program().routines().facts().sourceFieldsOf(Set.of(partitionField)));
        moving.retainAll(Field.names(fields));
        key.forEach(moving::remove);
        return moving;
    }

    /** The reason to refuse a reload, and what to do instead. */
    Optional<String> since(long request) throws SQLException {
        List<Reading> earlier = ReadLedger.of(connection, request);
        SourceDefinition source = load.model().findSource(load.origin()).orElse(null);
        if (source != null) {
            Set<Name> moving = movingFields(load, source.key(), source.fields());
            return moving.isEmpty() || !mayHaveChanged(source, earlier)
                    ? Optional.empty()
                    : Optional.of(reason(source.name(), request) + " If no row ever moves, add "
                            + moving.stream().map(Name::toString).collect(Collectors.joining(", "))
                            + " to the key of " + source.name() + ".");
        }
        for (Reading reading : readings) {
            StoreDefinition store = load.model().store(reading.origin());
            if (!movingFields(load, store.key(), store.storedFields()).isEmpty() && hasChanged(store, earlier)) {
                return Optional.of(reason(store.name(), request)
                        + (followsDelta(store) ? " Running the delta first will do too." : ""));
            }
        }
        return Optional.empty();
    }

    private boolean mayHaveChanged(SourceDefinition source, List<Reading> earlier) {
        return switch (source.origin()) {
            // A reload in this scope has found the delta up to date.
            case TableOrigin table -> table.deltaField() == null || wanted.scope() != ExtractionRequest.Scope.RELOAD;
            // For a full load, a new file may have taken the place of a deleted one.
            case FileOrigin ignored ->
                load.dtp().mode() == DtpDefinition.Mode.FULL
                        && earlier.stream()
                                .anyMatch(then ->
                                        readings.stream().noneMatch(now -> now.covers(then) || then.covers(now)));
        };
    }

    private boolean hasChanged(StoreDefinition store, List<Reading> earlier) throws SQLException {
        if (followsDelta(store) && wanted.scope() == ExtractionRequest.Scope.RELOAD) {
            return false;
        }
        TreeSet<Long> read = new TreeSet<>();
        earlier.stream().filter(then -> then.origin().equals(store.name())).forEach(then -> read.addAll(then.items()));
        List<Publication> all = Publications.of(connection, store.name());
        boolean rolledBack = !all.stream()
                .map(Publication::number)
                .collect(Collectors.toSet())
                .containsAll(read);
        Set<Long> taken = followsDelta(store) ? DeltaLedger.taken(connection, wanted.dtp(), store.name()) : Set.of();
        List<PublishedChanges> unseen = all.stream()
                .filter(each -> read.ceiling(each.number()) == null && !taken.contains(each.number()))
                .map(Publication::changes)
                .toList();
        boolean came = unseen.stream().anyMatch(changes -> changes.inserted() + changes.updated() > 0);
        boolean went = unseen.stream().anyMatch(changes -> changes.deleted() + changes.updated() > 0);
        return rolledBack
                || switch (store.type()) {
                    case STANDARD, MASTER, WRITE_OPTIMIZED, UNION -> came && went;
                    // Each row that comes or goes changes a sum.
                    case CUBE -> came || went;
                };
    }

    private boolean followsDelta(StoreDefinition store) {
        return load.dtp().mode() == DtpDefinition.Mode.DELTA && store.type() != StoreType.MASTER;
    }

    private String reason(Name origin, long request) {
        return "a row of " + origin + " may have moved to another partition since request " + request
                + ", and would be doubled or lost. Delete the content of "
                + load.target().name() + " and load it anew"
                + (load.addsUp() ? ", or load all partitions with mode: full and repeat: replace." : ".");
    }
}

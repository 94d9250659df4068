package dev.loadstone.data.source.stored;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.SelectionSql;
import dev.loadstone.data.store.read.PublishedRows;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.data.store.write.HistoryExpiry;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a request reads of one store that holds rows.
 *
 * @param publications those that it reads, or whose result it reads
 */
record StorePart(StoreDefinition store, Content content, List<Publication> publications) {
    enum Content {
        /** The rows as a report sees them. */
        CURRENT,
        /** The change log, or the rows of requests. */
        PUBLISHED
    }

    static StorePart of(Connection connection, ExtractionRequest request, StoreDefinition store) throws SQLException {
        StorePart part = of(
                request,
                store,
                Publications.of(connection, store.name()),
                DeltaLedger.taken(connection, request.dtp(), store.name()));
        if (part.lacksChangeLog(connection)) {
            throw new Conflict(
                    "Retention removed a part of the change log of " + store.name() + " while " + request.dtp()
                            + " was no delta of it. Delete the content of the DTP's target, so that the delta starts anew.");
        }
        return part;
    }

    /** What the request read when it started. Its publications are those of that time, but current rows are today's. */
    static StorePart asOf(Connection connection, ExtractionRequest request, StoreDefinition store, Instant started)
            throws SQLException {
        StorePart part = of(
                request,
                store,
                Publications.of(connection, store.name()).stream()
                        .filter(publication -> !publication.publishedAt().isAfter(started))
                        .toList(),
                DeltaLedger.takenBefore(
                        connection, new DeltaLedger.Taker(request.dtp(), request.requestId()), store.name()));
        if (part.lacksChangeLog(connection)) {
            throw new Conflict("The change log that request " + request.requestId() + " read is past its retention.");
        }
        return part;
    }

    /** For a part {@link #asOf} that time. A rollback leaves no publication behind, only its request. */
    boolean hasChangedSince(Connection connection, Instant started) throws SQLException {
        if (content == Content.CURRENT
                && Publications.of(connection, store.name()).size() != publications.size()) {
            return true;
        }
        OffsetDateTime then = started.atOffset(ZoneOffset.UTC);
        return Jdbc.number(connection, """
                SELECT count(*) FROM loadstone.request
                WHERE target = ? AND publication IS NOT NULL AND ended_at < ? AND rolled_back_at > ?""", store.name().id(), then, then) > 0;
    }

    private boolean lacksChangeLog(Connection connection) throws SQLException {
        return isChangeLog()
                && !publications.isEmpty()
                && publications.get(0).number() <= HistoryExpiry.removedUpTo(connection, store.name());
    }

    private static StorePart of(
            ExtractionRequest request, StoreDefinition store, List<Publication> all, Set<Long> taken) {
        boolean full = request.scope() == ExtractionRequest.Scope.FULL;
        List<Publication> wanted = full
                ? all
                : all.stream()
                        .filter(publication -> taken.contains(publication.number()) != request.isDelta())
                        .toList();
        return switch (store.type()) {
            case MASTER -> new StorePart(store, Content.CURRENT, all);
            case WRITE_OPTIMIZED -> new StorePart(store, Content.PUBLISHED, wanted);
            case CUBE -> new StorePart(store, full ? Content.CURRENT : Content.PUBLISHED, wanted);
            case STANDARD -> ofStandardStore(request, store, all, wanted);
            case UNION -> throw new IllegalArgumentException("A union is read member by member");
        };
    }

    private static StorePart ofStandardStore(
            ExtractionRequest request, StoreDefinition store, List<Publication> all, List<Publication> wanted) {
        if (request.isDelta()) {
            // The active rows are the sum of the whole change log, and far fewer.
            return new StorePart(store, wanted.size() == all.size() ? Content.CURRENT : Content.PUBLISHED, wanted);
        }
        if (changedRows(wanted) < changedRows(all)) {
            throw new Conflict(
                    store.name() + " has changes that " + request.dtp() + " has not loaded yet. Run its delta first.");
        }
        return new StorePart(store, Content.CURRENT, wanted);
    }

    private static long changedRows(List<Publication> publications) {
        return publications.stream()
                .mapToLong(publication -> publication.changes().changed())
                .sum();
    }

    /** The columns of {@link #sql}. */
    List<Field> columns() {
        return content == Content.CURRENT ? store.storedFields() : store.inboundFields();
    }

    /** A table or subquery, to be given an alias. */
    String sql() {
        return content == Content.CURRENT
                ? StoreRelation.of(Model.EMPTY, store).sql()
                : new PublishedRows(store).sql(publications);
    }

    List<String> order() {
        return content == Content.CURRENT
                ? StoreRelation.of(Model.EMPTY, store).order()
                : new PublishedRows(store).order();
    }

    /** The selections that SQL can test: those on fields that this store holds in the type that they were meant for. */
    String condition(ExtractionRequest request) {
        Map<Name, Selection> own = new TreeMap<>(request.filter());
        own.keySet()
                .removeIf(name -> Field.find(request.fields(), name)
                        .filter(columns()::contains)
                        .isEmpty());
        return isChangeLog() ? new ImageFilter(store, request).condition(own) : SelectionSql.allOf(own, columns());
    }

    boolean isChangeLog() {
        return store.type() == StoreType.STANDARD && content == Content.PUBLISHED;
    }

    long estimatedRows() {
        return publications.stream()
                .map(Publication::changes)
                .mapToLong(changes -> content == Content.CURRENT
                        ? changes.inserted() - changes.deleted()
                        : changes.inserted()
                                + (store.type() == StoreType.STANDARD ? 2 * changes.updated() + changes.deleted() : 0))
                .sum();
    }

    void recordDelta(Connection publishing, DeltaLedger.Taker taker) throws SQLException {
        if (store.type() != StoreType.MASTER && !publications.isEmpty()) {
            DeltaLedger.take(
                    publishing,
                    taker,
                    store.name(),
                    publications.stream().map(Publication::number).toList());
            // Images must reach the target in their order, so each delta of a change log rests on those before it.
            DeltaLedger.addStep(publishing, taker, store.name(), store.type() == StoreType.STANDARD);
        }
    }
}

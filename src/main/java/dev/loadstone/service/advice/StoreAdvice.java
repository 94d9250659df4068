package dev.loadstone.service.advice;

import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.data.store.table.IndexUse;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.FieldType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a store's size and use say about its indexes and partitions. */
final class StoreAdvice {
    private static final long WORTH_PARTITIONING_ROWS = 5_000_000;

    private StoreAdvice() {}

    static List<Advice> find(Connection connection, Model model, StoreDefinition store) throws SQLException {
        long rows = StoreRelation.of(model, store).estimatedRows(connection);
        List<Advice> found = new ArrayList<>();
        for (IndexUse index : new StoreContent(model, store).indexes(connection)) {
            if (rows > 0 && index.scans() == 0 && !index.unique()) {
                found.add(Advice.of(
                        AdviceCode.UNUSED_INDEX,
                        store.id(),
                        Place.INDEXES.child(index.name()),
                        0,
                        "No query has used the index " + index.name() + " of " + store.name()
                                + ", but every load keeps it up to date.",
                        "Remove it, unless a rare report needs it."));
            }
        }
        partitionCandidate(store, rows).ifPresent(found::add);
        return found;
    }

    static Optional<Advice> partitionCandidate(StoreDefinition store, long rows) {
        if (store.partitions() != null || rows < WORTH_PARTITIONING_ROWS) {
            return Optional.empty();
        }
        return store.fields().stream()
                .filter(field -> store.key().isEmpty() || store.key().contains(field.name()))
                .filter(field -> field.type().kind() == FieldType.Kind.DATE
                        || field.name().id().matches(".*(YEAR|MONTH|QUARTER|FISCPER|GJAHR).*"))
                .findFirst()
                .map(field -> Advice.of(
                        AdviceCode.PARTITION_CANDIDATE,
                        store.id(),
                        Place.PARTITIONS,
                        0,
                        store.name() + " holds about " + rows
                                + " rows in one table, so a query on one period reads them all.",
                        "Partition it by " + field.name() + ", one part per year."));
    }
}

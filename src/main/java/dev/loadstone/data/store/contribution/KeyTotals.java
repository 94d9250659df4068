package dev.loadstone.data.store.contribution;

import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The query that tells which keys of a standard store a request leaves with nothing in their sums. */
record KeyTotals(StoreDefinition store, List<FieldUpdate> updates, String inbound) {
    /** Of the sum of the absolute values; what rounding can leave of floats that cancel each other. */
    private static final double FLOAT_RESIDUE = 1e-12;

    /**
     * Gives each of the keys, and {@code $empty}.
     *
     * @param keys a table or subquery of the store's key fields
     * @param ignoresFloats whether something else than the sums tells that a key is empty
     */
    String sql(String keys, boolean ignoresFloats) {
        List<Field> sums = IntStream.range(0, store.fields().size())
                .filter(slot -> updates.get(slot) == FieldUpdate.SUM)
                .mapToObj(store.fields()::get)
                .filter(field -> !ignoresFloats || field.type().kind() != FieldType.Kind.FLOAT)
                .toList();
        String key = Sql.columns(store.key());
        String columns = key
                + sums.stream().map(field -> ", " + Sql.column(field.name())).collect(Collectors.joining());
        return """
                SELECT %1$s, TRUE%2$s AS "$empty"
                FROM %3$s wanted LEFT JOIN (SELECT %4$s FROM %5$s WHERE (%1$s) IN (SELECT * FROM %3$s k)
                                            UNION ALL SELECT %4$s FROM %6$s) parts USING (%1$s)
                GROUP BY %1$s""".formatted(
                        key,
                        sums.stream().map(KeyTotals::isZero).collect(Collectors.joining()),
                        keys,
                        columns,
                        new StoreTables(store).rows(),
                        inbound);
    }

    private static String isZero(Field sum) {
        String test = sum.type().kind() == FieldType.Kind.FLOAT
                ? "abs(sum(%1$s)) <= sum(abs(%1$s)) * " + FLOAT_RESIDUE
                : "sum(%1$s) = 0";
        return (" AND coalesce(" + test + ", TRUE)").formatted(Sql.column(sum.name()));
    }
}

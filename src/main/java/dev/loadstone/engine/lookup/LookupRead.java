package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.BwTable;
import dev.loadstone.data.sql.SelectionSql;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.engine.lookup.sql.BwTableSql;
import dev.loadstone.model.definition.LookupDefinition.Strategy;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * How a declared lookup reads its store.
 *
 * @param keys in the order of the read's key
 * @param bounds what a row of the key must also pass: the bound of {@code latest} first, then the key date's
 */
record LookupRead(LookupPlan plan, ReadByKey read, List<LookupPlan.Match> keys, List<Bound> bounds) {
    /** A shared buffer holds all fields of a store up to this width, so that any transformation can use it. */
    private static final int WIDEST_SHARED_WHOLE = 32;

    record Bound(LookupPlan.Match match, boolean upper) {}

    static LookupRead of(LookupPlan plan, BwTableSql tables, LocalDate day) {
        BwTable table = tables.rowsOf(plan.store());
        List<Name> keyNames =
                plan.keys().stream().map(match -> match.storeField().name()).toList();
        List<LookupPlan.Match> keys = plan.keys().stream()
                .sorted(Comparator.comparing(match -> match.storeField().name(), IndexColumnOrder.of(table, keyNames)))
                .toList();
        List<Bound> bounds = bounds(plan);
        boolean wide = plan.definition().strategy() == Strategy.SHARED
                && table.fields().size() <= WIDEST_SHARED_WHOLE;
        Set<Field> layout = new LinkedHashSet<>(wide ? table.fields() : plan.fields());
        bounds.forEach(bound -> layout.add(bound.match().storeField()));
        int kept = layout.size();
        keys.forEach(match -> layout.add(match.storeField()));
        List<Field> fields = List.copyOf(layout);
        List<Integer> keySlots =
                keys.stream().map(match -> fields.indexOf(match.storeField())).toList();
        ReadByKey read = new ReadByKey(
                tables.relation(table) + " t0",
                fields.stream().map(field -> Sql.column(field.name())).toList(),
                fields,
                keySlots,
                condition(plan, table, day),
                "",
                order(plan, table, tables, keyNames),
                bounds.isEmpty(),
                kept,
                BufferContents.of(
                        fields.stream().map(field -> field.name().id()).toList(),
                        keySlots,
                        conditionText(plan, table, day)));
        return new LookupRead(plan, read, keys, bounds);
    }

    int slotOf(Field storeField) {
        return Field.indexOf(read.fields(), storeField.name());
    }

    private static List<Bound> bounds(LookupPlan plan) {
        List<Bound> bounds = new ArrayList<>();
        if (plan.latest() != null) {
            bounds.add(new Bound(plan.latest(), true));
        }
        Field keyDate = plan.keyDate();
        if (keyDate != null) {
            for (Field end : StoreDefinition.INTERVAL) {
                bounds.add(
                        new Bound(new LookupPlan.Match(end, keyDate), end.name().equals(Field.DATEFROM)));
            }
        }
        return bounds;
    }

    private static String condition(LookupPlan plan, BwTable table, LocalDate day) {
        String where = SelectionSql.allOf(plan.definition().where(), table.fields());
        if (!readsOneDay(plan)) {
            return where;
        }
        return where + " AND " + Sql.literal(FieldType.DATE, Dates.of(day)) + " BETWEEN " + Sql.column(Field.DATEFROM)
                + " AND " + Sql.column(Field.DATETO);
    }

    private static String conditionText(LookupPlan plan, BwTable table, LocalDate day) {
        List<String> conjuncts = new ArrayList<>();
        plan.definition()
                .where()
                .forEach((name, selection) -> ConditionText.conjuncts(
                                Field.find(table.fields(), name).orElseThrow(), selection)
                        .forEach(conjuncts::add));
        if (readsOneDay(plan)) {
            conjuncts.add("'" + day + "' BETWEEN " + Field.DATEFROM + " AND " + Field.DATETO);
        }
        return String.join(" AND ", conjuncts);
    }

    private static boolean readsOneDay(LookupPlan plan) {
        return plan.store().isTimeDependent() && plan.keyDate() == null;
    }

    private static List<String> order(LookupPlan plan, BwTable table, BwTableSql tables, List<Name> keyNames) {
        if (table.hasUniqueKey() && keyNames.containsAll(table.key())) {
            return List.of();
        }
        List<String> order = new ArrayList<>();
        if (plan.latest() != null) {
            order.add(Sql.column(plan.latest().storeField().name()) + " DESC");
        }
        order.addAll(tables.order(table));
        return order;
    }
}

package dev.loadstone.engine.lookup.sql;

import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.query.BwTables;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.data.store.table.TemporaryStoreTables;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** BW's tables as SQL over the stores of a model. */
public final class BwTableSql {
    private final Model model;

    private final @Nullable TemporaryStoreTables standIns;

    public BwTableSql(Model model) {
        this(model, null);
    }

    public BwTableSql(Model model, @Nullable TemporaryStoreTables standIns) {
        this.standIns = standIns;
        this.model = model;
    }

    public BwTable rowsOf(StoreDefinition store) {
        return new BwTables(model).rowsOf(store);
    }

    public StoreRelation of(StoreDefinition store) {
        return StoreRelation.of(model, store, standIns);
    }

    /** A table or subquery, to be given an alias. */
    public String relation(BwTable table) {
        StoreDefinition store = table.store();
        StoreRelation rows = of(store);
        if (store.type() == StoreType.UNION) {
            // Its order has expressions, which need names before they can be told apart in a join.
            List<String> expressions = rows.keyOrder();
            return IntStream.range(0, expressions.size())
                    .mapToObj(index -> expressions.get(index) + " AS " + orderColumn(index))
                    .collect(Collectors.joining(", ", "(SELECT *, ", " FROM " + rows.sql() + " r)"));
        } else if (!table.hasObjectVersion()) {
            return rows.sql();
        }
        String columns =
                "*, " + Sql.literal(BwTable.ACTIVE_VERSION) + "::text COLLATE \"C\" AS " + Sql.column(Field.OBJVERS);
        if (table.hasIntervals() || !store.isTimeDependent()) {
            return "(SELECT " + columns + " FROM " + rows.sql() + " r)";
        }
        String key = Sql.columns(store.key());
        return "(SELECT DISTINCT ON (%s) %s FROM %s r ORDER BY %s, %s DESC)"
                .formatted(key, columns, rows.sql(), key, Sql.column(Field.DATEFROM));
    }

    /** Columns of the {@link #relation} that put its rows in key order, with no ties. */
    public List<String> order(BwTable table) {
        if (table.hasObjectVersion()) {
            return table.key().stream().map(Sql::column).toList();
        }
        List<String> order = of(table.store()).keyOrder();
        return table.store().type() == StoreType.UNION
                ? IntStream.range(0, order.size())
                        .mapToObj(BwTableSql::orderColumn)
                        .toList()
                : order;
    }

    private static String orderColumn(int index) {
        return Sql.identifier("$order" + index);
    }
}

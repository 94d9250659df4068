package dev.loadstone.engine.lookup.sql;

import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.query.BwTables;
import dev.loadstone.abap.query.ReadFailure;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.read.PublishedRows;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.data.store.table.TemporaryStoreTables;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.StringJoiner;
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

    public Model model() {
        return model;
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
        StringJoiner columns = new StringJoiner(", ").add("*");
        table.technicalFields().forEach(field -> columns.add(constant("", field.name())));
        if (store.type() == StoreType.UNION) {
            // Its order has expressions, which need names before they can be told apart in a join.
            List<String> expressions = rows.keyOrder();
            IntStream.range(0, expressions.size())
                    .forEach(index -> columns.add(expressions.get(index) + " AS " + orderColumn(index)));
        } else if (table.view() == BwTable.View.ROWS) {
            return rows.sql();
        } else if (table.view() == BwTable.View.CHANGE_LOG) {
            return changeLog(store);
        } else if (table.view() == BwTable.View.INBOUND) {
            return "(SELECT " + columns + " FROM " + rows.sql() + " r WHERE FALSE)";
        } else if (table.hasObjectVersion()) {
            columns.add(constant(BwTable.ACTIVE_VERSION, Field.OBJVERS));
        }
        if (table.hasIntervals() || !store.isTimeDependent()) {
            return "(SELECT " + columns + " FROM " + rows.sql() + " r)";
        }
        String key = Sql.columns(store.key());
        return "(SELECT DISTINCT ON (%s) %s FROM %s r ORDER BY %s, %s DESC)"
                .formatted(key, columns, rows.sql(), key, Sql.column(Field.DATEFROM));
    }

    /** Columns of the {@link #relation} that put its rows in key order, with no ties. */
    public List<String> order(BwTable table) {
        if (table.hasObjectVersion() || table.view() == BwTable.View.CHANGE_LOG) {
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

    private static String constant(String text, Name column) {
        return Sql.literal(text) + "::text COLLATE \"C\" AS " + Sql.column(column);
    }

    /** Each publication is one request of one package. */
    private String changeLog(StoreDefinition store) {
        if (standIns != null) {
            throw new ReadFailure("A test holds no change log, so it cannot read that of " + store.name() + ".");
        }
        PublishedRows log = new PublishedRows(store);
        String request = "lpad(%s::text, %d, '0') COLLATE \"C\""
                .formatted(StoreTables.PUBLICATION, BwTable.LOG_REQUEST.type().length());
        return "(SELECT *, %s AS %s, %s, (row_number() OVER (PARTITION BY %1$s ORDER BY %s))::integer AS %s FROM %s r)"
                .formatted(
                        request,
                        Sql.column(BwTable.LOG_REQUEST.name()),
                        constant("000001", BwTable.LOG_PACKAGE.name()),
                        String.join(", ", log.order()),
                        Sql.column(BwTable.LOG_RECORD.name()),
                        log.sqlOfAll());
    }
}

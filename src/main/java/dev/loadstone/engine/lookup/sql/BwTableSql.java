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
    private static final String NUMBER = Sql.identifier("$number");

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
        table.technicalFields().forEach(field -> columns.add(technical(field, store)));
        if (store.type() == StoreType.UNION) {
            // Its order has expressions, which need names before they can be told apart in a join.
            List<String> expressions = rows.keyOrder();
            IntStream.range(0, expressions.size())
                    .forEach(index -> columns.add(expressions.get(index) + " AS " + orderColumn(index)));
        } else if (table.view() == BwTable.View.ROWS) {
            return rows.sql();
        } else if (table.view() == BwTable.View.CHANGE_LOG) {
            return changeLog(store);
        } else if (table.view() == BwTable.View.INBOUND && store.type() == StoreType.STANDARD) {
            return "(SELECT " + columns + " FROM " + rows.sql() + " r WHERE FALSE)";
        } else if (table.view() == BwTable.View.INBOUND && store.type() == StoreType.WRITE_OPTIMIZED) {
            return "(SELECT " + columns + " FROM " + rows.sql() + " r " + numbering(rows) + ")";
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

    /** Only a write-optimized store keeps its requests apart. As in a change log, each is one package. */
    private static String technical(Field field, StoreDefinition store) {
        boolean ofRequests = store.type() == StoreType.WRITE_OPTIMIZED;
        if (field.equals(BwTable.LOG_REQUEST)) {
            return request(ofRequests ? StoreTables.PUBLICATION : "0");
        } else if (field.equals(BwTable.LOG_RECORD)) {
            return (ofRequests ? NUMBER : "0") + " AS " + Sql.column(field.name());
        }
        return constant(field.equals(BwTable.LOG_PACKAGE) ? "000001" : "", field.name());
    }

    private static String request(String number) {
        return "lpad(%s::text, %s, '0') COLLATE \"C\" AS %s"
                .formatted(number, BwTable.LOG_REQUEST.type().length(), Sql.column(BwTable.LOG_REQUEST.name()));
    }

    private static String numberInRequest(String order) {
        return "(row_number() OVER (PARTITION BY %s ORDER BY %s))::integer".formatted(StoreTables.PUBLICATION, order);
    }

    /** Numbering rows rules out an index. PostgreSQL leaves this join out unless the query reads the number. */
    private static String numbering(StoreRelation rows) {
        return "LEFT JOIN (SELECT DISTINCT ON (%1$s, %2$s) %1$s, %2$s, %3$s AS %4$s FROM %5$s r) n USING (%1$s, %2$s)"
                .formatted(
                        StoreTables.PUBLICATION,
                        StoreTables.POSITION,
                        numberInRequest(StoreTables.POSITION),
                        NUMBER,
                        rows.sql());
    }

    private String changeLog(StoreDefinition store) {
        if (standIns != null) {
            throw new ReadFailure("A test holds no change log, so it cannot read that of " + store.name() + ".");
        }
        PublishedRows log = new PublishedRows(store);
        return "(SELECT *, %s, %s, %s FROM %s r)"
                .formatted(
                        request(StoreTables.PUBLICATION),
                        technical(BwTable.LOG_PACKAGE, store),
                        numberInRequest(String.join(", ", log.order())) + " AS "
                                + Sql.column(BwTable.LOG_RECORD.name()),
                        log.sqlOfAll());
    }
}

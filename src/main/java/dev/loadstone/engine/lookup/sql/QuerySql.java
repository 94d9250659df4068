package dev.loadstone.engine.lookup.sql;

import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.ReadFailure;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.TableSource;
import dev.loadstone.abap.query.Term;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A query as SQL, with the parameters of one execution or of many. */
public final class QuerySql {
    private final BwTableSql tables;
    private final ParameterSql bindings;
    private final TermSql terms;

    /** Of an internal table, only these are sent. */
    private final Set<Term.Column> used = new HashSet<>();

    public QuerySql(BwTableSql tables, ParameterSql bindings) {
        this.tables = tables;
        this.bindings = bindings;
        terms = new TermSql(bindings, this::subquery);
    }

    public TermSql terms() {
        return terms;
    }

    /** For one execution. */
    public String select(SelectQuery query) {
        used.addAll(query.all(Term.Column.class));
        return ordered(query, from(query.from()), terms.of(query.where()));
    }

    /** Each execution's rows in their order, each followed by the number, from 1, of its execution. */
    public String selectForEach(SelectQuery query) {
        String one = select(query);
        return "SELECT q.*, p.n FROM " + bindings.table() + ", LATERAL (" + one + ") q";
    }

    /** FOR ALL ENTRIES: the rows that pass in any of the executions. */
    public String selectForAll(SelectQuery query) {
        used.addAll(query.all(Term.Column.class));
        Map<Boolean, List<Criterion>> byVariation =
                query.where().conjuncts().stream().collect(Collectors.partitioningBy(bindings::varies));
        Criterion perEntry = new Criterion.All(byVariation.getOrDefault(true, List.of()));
        if (perEntry.parts().isEmpty()) {
            return select(query);
        }
        String common = terms.of(new Criterion.All(byVariation.getOrDefault(false, List.of())));
        String matches = terms.of(perEntry);
        // Under an OR, only a join lets PostgreSQL search indexes per entry. DISTINCT drops what it doubles.
        if (!query.isAggregated() && !perEntry.all(Criterion.Any.class).isEmpty()) {
            return ordered(query, from(query.from()) + ", " + bindings.table(), common + " AND " + matches);
        }
        return ordered(
                query,
                from(query.from()),
                common + " AND EXISTS (SELECT FROM " + bindings.table() + " WHERE " + matches + ")");
    }

    public String from(TableSource source) {
        return switch (source) {
            case TableSource.Table table -> tables.relation(table.table()) + " t" + table.number();
            case TableSource.OfHost table -> hostTable(table);
            case TableSource.Combined union -> union(union);
            case TableSource.Join join ->
                "(" + from(join.left()) + " " + join.kind() + " JOIN " + from(join.right()) + " ON "
                        + terms.of(join.on()) + ")";
        };
    }

    /** The items of an ORDER BY that leaves no ties; none for a query of one row. */
    public List<String> order(SelectQuery query) {
        boolean mayHaveNulls = query.from().hasOuterJoin();
        List<String> items = new ArrayList<>();
        for (SelectQuery.Ordering ordering : query.fullOrder()) {
            String nulls = ordering.descending() ? " NULLS LAST" : " NULLS FIRST";
            items.add(
                    terms.of(ordering.value()) + (ordering.descending() ? " DESC" : "") + (mayHaveNulls ? nulls : ""));
        }
        if (!query.distinct() && !query.isAggregated()) {
            for (TableSource.Numbered table : query.from().relations()) {
                orderOf(table).forEach(column -> items.add("t" + table.number() + "." + column));
            }
        }
        return items;
    }

    private List<String> orderOf(TableSource.Numbered relation) {
        return switch (relation) {
            case TableSource.Table table -> tables.order(table.table());
            case TableSource.OfHost ignored -> List.of(StoreTables.POSITION);
            case TableSource.Combined union ->
                union.fields().stream().map(field -> Sql.column(field.name())).toList();
        };
    }

    private String hostTable(TableSource.OfHost table) {
        List<Row> rows = bindings.hostRows(table.slot());
        List<String> columns = new ArrayList<>();
        for (int slot = 0; slot < table.fields().size(); slot++) {
            Field field = table.fields().get(slot);
            if (used.contains(table.column(field.name()))) {
                requireValid(field, rows, slot);
                columns.add(typed("unnest(" + Literals.array(field.type(), rows, slot) + ")", field));
            }
        }
        columns.add("generate_series(1, " + rows.size() + ") AS " + StoreTables.POSITION);
        return "(SELECT " + String.join(", ", columns) + ") t" + table.number();
    }

    private static void requireValid(Field field, List<Row> rows, int slot) {
        for (int index = 0; Literals.canBeInvalid(field.type()) && index < rows.size(); index++) {
            Object value = rows.get(index).get(slot);
            if (!Literals.isValid(field.type(), value)) {
                throw new ReadFailure("Row %s of the internal table has '%s' in %s, which is no %s."
                        .formatted(index + 1, value, field.name(), field.type()));
            }
        }
    }

    private String union(TableSource.Combined union) {
        StringBuilder operands = new StringBuilder();
        for (TableSource.Operand operand : union.operands()) {
            operands.append(operands.isEmpty() ? "" : operand.all() ? " UNION ALL " : " UNION ")
                    .append(subquery(operand.query()));
        }
        return "(SELECT %s FROM (%s) u(%s)) t%s"
                .formatted(
                        StoreTables.join(union.fields(), field -> typed(Sql.column(field.name()), field)),
                        operands,
                        Sql.columns(Field.names(union.fields())),
                        union.number());
    }

    private static String typed(String value, Field field) {
        String type = Sql.baseType(field.type());
        return value + "::" + (type.equals("text") ? Sql.columnType(FieldType.STRING) : type) + " AS "
                + Sql.column(field.name());
    }

    /** GROUP BY and HAVING. */
    public String grouping(List<Term> groupBy, Criterion having) {
        return (groupBy.isEmpty() ? "" : " GROUP BY " + terms.list(groupBy))
                + (having.equals(Criterion.always()) ? "" : " HAVING " + terms.of(having));
    }

    private String subquery(SelectQuery query) {
        return query.limit().equals(SelectQuery.NONE)
                ? unordered(query, from(query.from()), terms.of(query.where()))
                : select(query);
    }

    private String ordered(SelectQuery query, String from, String where) {
        List<String> order = order(query);
        return unordered(query, from, where)
                + (order.isEmpty() ? "" : " ORDER BY " + String.join(", ", order))
                + (query.limit().equals(SelectQuery.NONE)
                        ? ""
                        : " LIMIT nullif(greatest(" + terms.of(query.limit()) + ", 0), 0)")
                + (query.offset().equals(SelectQuery.NONE)
                        ? ""
                        : " OFFSET greatest(" + terms.of(query.offset()) + ", 0)");
    }

    private String unordered(SelectQuery query, String from, String where) {
        return "SELECT " + (query.distinct() ? "DISTINCT " : "") + terms.list(query.columns()) + " FROM " + from
                + " WHERE " + where + grouping(query.groupBy(), query.having());
    }
}

package dev.loadstone.abap.opensql;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Node;
import dev.loadstone.abap.ast.SqlCondition;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.SelectQuery.Ordering;
import dev.loadstone.abap.query.TableSource;
import dev.loadstone.abap.query.Term;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the query of one SELECT statement, so that the database has no cause to refuse it during a load. */
public final class QueryChecker {
    /** PostgreSQL's limit is 1,664, and buffers add their keys. */
    private static final int MOST_COLUMNS = 1_500;

    private final HostScope abap;
    private final HostArguments hosts;
    private int tableCount;

    private record Output(String name, Term term) {}

    private record Checked(SelectQuery query, List<String> names) {}

    private QueryChecker(HostScope abap) {
        this.abap = abap;
        hosts = new HostArguments(abap);
    }

    /** CORRESPONDING FIELDS takes the columns that are not wanted out of the query, which matters to duplicates. */
    public static CheckedQuery check(SqlQuery query, Predicate<String> wanted, HostScope abap) {
        QueryChecker checker = new QueryChecker(abap);
        Checked checked = checker.query(query, wanted, null);
        return new CheckedQuery(checked.query(), checked.names(), checker.hosts.all());
    }

    private Checked query(SqlQuery query, Predicate<String> wanted, @Nullable TableScope outer) {
        ClauseTexts texts = abap.clauses();
        SqlQuery written = texts == null ? query : texts.withLists(query);
        return written.from() instanceof SqlQuery.Union union
                ? union(written, union, wanted, outer)
                : plain(written, wanted, outer);
    }

    private Checked union(
            SqlQuery written, SqlQuery.Union union, Predicate<String> wanted, @Nullable TableScope outer) {
        Checked first = query(union.first(), name -> true, outer);
        List<TableSource.Operand> operands = new ArrayList<>(List.of(new TableSource.Operand(true, first.query())));
        List<FieldType> types = first.query().columns().stream().map(Term::type).toList();
        for (SqlQuery.Branch branch : union.others()) {
            SelectQuery next = query(branch.query(), name -> true, outer).query();
            types = joined(types, next.columns(), branch.query());
            operands.add(new TableSource.Operand(branch.all(), next));
        }
        List<Field> fields = new ArrayList<>();
        types.forEach(type -> fields.add(new Field(Name.of("COLUMN_" + (fields.size() + 1)), type)));
        TableSource.Combined from = new TableSource.Combined(tableCount++, List.copyOf(operands), List.copyOf(fields));
        List<Output> listed = IntStream.range(0, fields.size())
                .mapToObj(column -> new Output(
                        first.names().get(column),
                        from.column(fields.get(column).name())))
                .toList();
        TermChecker noColumns =
                conditionsIn(new TableScope(abap, null, Map.of())).terms();
        List<Output> outputs = only(wanted, listed);
        SelectQuery query = new SelectQuery(
                outputs.stream().map(Output::term).toList(),
                false,
                from,
                Criterion.always(),
                List.of(),
                Criterion.always(),
                known(written.orderBy(), SqlQuery.Ordering::value).stream()
                        .map(ordering -> ordering(ordering, listed, noColumns))
                        .toList(),
                SelectQuery.NONE,
                SelectQuery.NONE);
        checkShape(written, query, outer != null);
        return new Checked(query, outputs.stream().map(Output::name).toList());
    }

    private List<FieldType> joined(List<FieldType> types, List<Term> columns, SqlQuery branch) {
        if (columns.size() != types.size()) {
            throw syntax(
                    branch, "Expected " + types.size() + " columns after UNION, but found " + columns.size() + ".");
        }
        List<FieldType> joined = new ArrayList<>();
        for (Term column : columns) {
            FieldType before = types.get(joined.size());
            if (!SqlTypes.areComparable(before, column.type())) {
                throw syntax(
                        branch,
                        "Column " + (joined.size() + 1) + " has type " + before + " before UNION, and type "
                                + column.type() + " after it.");
            }
            joined.add(SqlTypes.holding(before, column.type()));
        }
        return joined;
    }

    private static List<Output> only(Predicate<String> wanted, List<Output> listed) {
        return listed.stream().anyMatch(output -> wanted.test(output.name()))
                ? listed.stream().filter(output -> wanted.test(output.name())).toList()
                : listed;
    }

    /** Nothing of a dynamic GROUP BY or ORDER BY, until its text is known. */
    private <T> List<T> known(List<T> list, Function<T, SqlExpression> value) {
        boolean dynamic = list.size() == 1 && value.apply(list.getFirst()) instanceof SqlExpression.Dynamic;
        return dynamic && abap.clauses() == null ? List.of() : list;
    }

    private Checked plain(SqlQuery written, Predicate<String> wanted, @Nullable TableScope outer) {
        Map<String, TableSource.Numbered> tables = new LinkedHashMap<>();
        TableSource from = source(written.from(), tables, outer);
        TableScope scope = new TableScope(abap, outer, tables);
        CriterionChecker conditions = conditionsIn(scope);
        List<Output> listed = written.items().stream()
                .flatMap(item -> outputs(item, scope, conditions.terms()))
                .toList();
        List<Output> outputs = only(wanted, listed);
        List<Term> columns = outputs.stream().map(Output::term).toList();
        boolean distinct = written.distinct() || written.forAllEntries() != null;
        Criterion where = conditions.ofRows(written.where());
        List<Term> groupBy = known(written.groupBy(), Function.identity()).stream()
                .map(conditions.terms()::term)
                .distinct()
                .toList();
        SqlCondition having = written.having();
        SelectQuery query = new SelectQuery(
                columns,
                distinct,
                from,
                where,
                groupBy,
                having == null ? Criterion.always() : conditions.criterion(having),
                written.orderByPrimaryKey()
                        ? byPrimaryKey(from)
                                .filter(ordering -> !distinct || columns.contains(ordering.value()))
                                .toList()
                        : known(written.orderBy(), SqlQuery.Ordering::value).stream()
                                .map(ordering -> ordering(ordering, listed, conditions.terms()))
                                .toList(),
                written.single() ? SelectQuery.ONE_ROW : count(written.upTo()),
                count(written.offset()));
        if (groupBy.isEmpty() == written.groupBy().isEmpty()) {
            checkShape(written, query, outer != null);
        }
        return new Checked(query, outputs.stream().map(Output::name).toList());
    }

    private CriterionChecker conditionsIn(TableScope scope) {
        return new CriterionChecker(
                abap,
                hosts,
                scope,
                subquery -> query(subquery, name -> true, scope).query());
    }

    private TableSource source(
            SqlQuery.From from, Map<String, TableSource.Numbered> tables, @Nullable TableScope outer) {
        return switch (from) {
            case SqlQuery.Join join -> {
                Map<String, TableSource.Numbered> joined = new LinkedHashMap<>();
                TableSource left = source(join.left(), joined, outer);
                TableSource right = source(join.right(), joined, outer);
                Criterion on = conditionsIn(new TableScope(abap, outer, joined)).ofRows(join.on());
                tables.putAll(joined);
                TableSource.Kind kind = switch (join.kind()) {
                    case INNER, CROSS -> TableSource.Kind.INNER;
                    case LEFT -> TableSource.Kind.LEFT;
                    case RIGHT -> TableSource.Kind.RIGHT;
                };
                yield new TableSource.Join(kind, left, right, on);
            }
            case SqlQuery.Table table ->
                named(
                        Objects.requireNonNullElse(table.alias(), table.name()),
                        new TableSource.Table(tableCount++, abap.table(table.name())),
                        tables);
            case SqlQuery.HostTable table -> named(table.alias(), hosts.source(tableCount++, table.table()), tables);
            case SqlQuery.DynamicSource dynamic -> source(spelledOut(dynamic), tables, outer);
            case SqlQuery.Union ignored -> throw new IllegalArgumentException("A UNION is all of its query's FROM");
        };
    }

    private SqlQuery.From spelledOut(SqlQuery.DynamicSource dynamic) {
        SqlQuery.From from = Objects.requireNonNull(abap.clauses())
                .source(dynamic)
                .orElseThrow(() -> syntax(dynamic.text(), "Expected a table after FROM, but its name is blank."));
        if (dynamic.alias() == null) {
            return from;
        } else if (from instanceof SqlQuery.Table table && table.alias() == null) {
            return new SqlQuery.Table(table.name(), dynamic.alias());
        }
        throw syntax(dynamic.text(), "Expected only the name of a table before AS.");
    }

    private TableSource named(Identifier name, TableSource.Numbered table, Map<String, TableSource.Numbered> tables) {
        if (tables.put(name.text(), table) != null) {
            throw syntax(name, "FROM names " + name + " twice. Give each an alias with AS.");
        }
        return table;
    }

    private static Stream<Output> outputs(SqlQuery.Item item, TableScope scope, TermChecker terms) {
        if (item.value() instanceof SqlExpression.AllColumns all) {
            Identifier only = all.table();
            return (only == null ? scope.tables().stream() : Stream.of(scope.table(only)))
                    .flatMap(table -> table.fields().stream()
                            .map(field -> new Output(field.name().id(), table.column(field.name()))));
        }
        Identifier name = item.alias() == null && item.value() instanceof SqlExpression.Column column
                ? column.name()
                : item.alias();
        return Stream.of(new Output(name == null ? "" : name.text(), terms.term(item.value())));
    }

    private static Stream<Ordering> byPrimaryKey(TableSource from) {
        return from.relations().stream()
                .flatMap(table -> table.key().stream().map(name -> new Ordering(table.column(name), false)));
    }

    private static Ordering ordering(SqlQuery.Ordering ordering, List<Output> outputs, TermChecker terms) {
        Optional<Term> alias = outputs.stream()
                .filter(output -> ordering.value() instanceof SqlExpression.Column column
                        && column.table() == null
                        && column.name().text().equals(output.name()))
                .map(Output::term)
                .findFirst();
        return new Ordering(alias.orElseGet(() -> terms.term(ordering.value())), ordering.descending());
    }

    private Term count(@Nullable Expression count) {
        return count == null ? SelectQuery.NONE : hosts.count(count);
    }

    private void checkShape(SqlQuery written, SelectQuery query, boolean isSubquery) {
        List<Term> ordered = query.orderBy().stream().map(Ordering::value).toList();
        Optional<Term.Column> ungrouped = GroupCheck.ungrouped(query);
        if (query.columns().size() > MOST_COLUMNS) {
            throw syntax(
                    written,
                    "A SELECT may have " + MOST_COLUMNS + " columns, but this one has "
                            + query.columns().size() + ".");
        } else if (ungrouped.isPresent()) {
            throw syntax(
                    written,
                    "The column " + ungrouped.get().field().name() + " must be in GROUP BY or inside an aggregate.");
        } else if (query.groupBy().stream().anyMatch(GroupCheck::hasAggregate)
                || (!query.isAggregated() && ordered.stream().anyMatch(GroupCheck::hasAggregate))) {
            throw syntax(written, "Expected columns after GROUP BY or ORDER BY, but found an aggregate.");
        } else if (query.distinct() && !query.columns().containsAll(ordered)) {
            throw syntax(written, "Where duplicates are dropped, ORDER BY can name only columns that are read.");
        } else if (written.forAllEntries() != null && (isSubquery || written.single())) {
            throw syntax(written, "FOR ALL ENTRIES cannot be used in a subquery or with SINGLE.");
        } else if (written.forAllEntries() != null && !suitsAllEntries(query)) {
            throw syntax(written, "With FOR ALL ENTRIES, a SELECT can read only plain columns, or COUNT(*) by itself.");
        }
    }

    private static boolean suitsAllEntries(SelectQuery query) {
        return query.having().equals(Criterion.always())
                && (query.columns().stream().allMatch(Term.Column.class::isInstance)
                        || new CheckedQuery(query, List.of(), List.of()).onlyCounts());
    }

    private RuntimeException syntax(Node place, String message) {
        return abap.fault(CodeProblem.syntax(place.at(), message));
    }
}

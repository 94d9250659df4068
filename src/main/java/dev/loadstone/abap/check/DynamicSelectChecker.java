package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.SqlCondition;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.opensql.CheckedQuery;
import dev.loadstone.abap.opensql.dynamic.DataPaths;
import dev.loadstone.abap.opensql.dynamic.DynamicRead;
import dev.loadstone.abap.opensql.dynamic.DynamicSelect;
import dev.loadstone.abap.opensql.dynamic.DynamicSite;
import dev.loadstone.abap.opensql.dynamic.Offer;
import dev.loadstone.abap.runtime.select.SelectSite;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the steps that hand a SELECT with dynamic clauses its texts, and the data that they may name. */
final class DynamicSelectChecker {
    private static final Pattern STEP = Pattern.compile("(->|=>|-|)([^-=]+)");

    private final CheckContext context;
    private final SelectStatement select;
    private final SqlQuery query;
    private final List<Expression> clauses;
    private final List<Offer> offers = new ArrayList<>();
    private final List<Value> offered = new ArrayList<>();
    private final Set<String> variables = new HashSet<>();

    DynamicSelectChecker(CheckContext context, SelectStatement select) {
        this.context = context;
        this.select = select;
        query = select.query();
        clauses = Stream.of(
                        all(SqlExpression.Dynamic.class).map(SqlExpression.Dynamic::text),
                        all(SqlQuery.DynamicSource.class).map(SqlQuery.DynamicSource::text),
                        all(SqlCondition.Dynamic.class).map(SqlCondition.Dynamic::text))
                .flatMap(texts -> texts)
                .toList();
    }

    private <T> Stream<T> all(Class<T> kind) {
        return SyntaxTrees.all(query, kind).stream();
    }

    boolean isNeeded() {
        return !clauses.isEmpty() || sourceRows().anyMatch(Generic.class::isInstance);
    }

    boolean knowsColumns() {
        return all(SqlQuery.DynamicSource.class).findAny().isEmpty()
                && all(SqlQuery.Item.class).noneMatch(item -> item.value() instanceof SqlExpression.Dynamic)
                && sourceRows().noneMatch(Generic.class::isInstance);
    }

    private Stream<Type> sourceRows() {
        return all(SqlQuery.HostTable.class)
                .map(source -> TableOperands.typeOf(context.names().table(source.table()))
                        .row());
    }

    /** Adds the steps, and returns the {@link DynamicRead} that they leave. */
    Value prepare(SelectTarget target, @Nullable CheckedQuery known, List<Step> steps) {
        List<Value> texts = clauses.stream().map(this::text).toList();
        all(SqlQuery.Table.class)
                .flatMap(table -> context
                        .compilation()
                        .dictionary()
                        .tables()
                        .find(table.name().text())
                        .stream())
                .forEach(table -> context.compilation().noteRead(table.store().name()));
        all(SqlQuery.DynamicSource.class)
                .map(SqlQuery.DynamicSource::text)
                .forEach(name ->
                        context.compilation().literals().noteTableName(name, text(name) instanceof Value.Constant));
        offerWritten();
        if (!clauses.isEmpty()) {
            context.compilation().literals().paths().forEach(this::offerNamed);
        }
        // Without a transformation, the columns of its package are not known, and neither is what they declare.
        if (sourceRows().anyMatch(row -> row == Generic.UNKNOWN)) {
            throw CheckAborted.silently();
        }
        variables.addAll(context.scope().dataNames());
        DynamicSite site = new DynamicSite(
                context.compilation()
                        .program()
                        .inclusions()
                        .placeOf(select.at().line(), context.part().whereInLoad()),
                Inclusions.inText(select.at().line()),
                query,
                clauses,
                List.copyOf(offers),
                Set.copyOf(variables),
                context.compilation().namedTables(),
                target.wanted(),
                target.isTable(),
                known == null ? null : SelectSite.resultTypeOf(known.query()));
        Value state = context.compilation()
                .program()
                .dynamicSelect(new Program.Line(site.where(), site.line()), Calls.object(site), DynamicSelect.class);
        Value.Var read = context.temporary(new Internal(DynamicRead.class));
        steps.add(new Step.Assign(read, Calls.method(state, "begin", read.type())));
        texts.forEach(text -> steps.add(handing(read, "withText", Operands.cell(text))));
        for (int index = 0; index < offers.size(); index++) {
            Value number = Calls.integer(index);
            Step step = handing(read, "withData", number, Operands.cell(offered.get(index)));
            steps.add(
                    offers.get(index).written() != null
                            ? step
                            : Step.when(Calls.method(read, "wants", Internal.BOOLEAN, number), step));
        }
        if (query.forAllEntries() != null) {
            steps.add(handing(read, "withEntries", context.names().table(query.forAllEntries())));
        }
        return read;
    }

    private static Step handing(Value read, String method, Value... arguments) {
        return new Step.Assign(read, Calls.method(read, method, read.type(), arguments));
    }

    /** Of a table with a header line, the body. */
    private Value text(Expression clause) {
        Value text = context.names().symbol(clause).value();
        Type line = text.type() instanceof TableType table ? table.row() : text.type();
        boolean isText = switch (line) {
            case Generic ignored -> true;
            case Scalar scalar -> scalar.isCharacterLike();
            case Structure structure -> structure.characterLength() >= 0;
            case TableType ignored -> false;
            case Reference ignored -> false;
            case Internal ignored -> false;
        };
        if (!isText) {
            throw CheckAborted.expected(clause.at(), "a text or a table of texts", text.type());
        }
        return text;
    }

    /** The data in the parts of the statement that are not dynamic. */
    private void offerWritten() {
        Stream.of(
                        all(SqlExpression.Host.class).map(SqlExpression.Host::value),
                        all(SqlCondition.Comparison.class).flatMap(test -> bareVariables(List.of(test.right()))),
                        all(SqlCondition.Between.class)
                                .flatMap(test -> bareVariables(List.of(test.low(), test.high()))),
                        all(SqlCondition.InList.class).flatMap(test -> bareVariables(test.list())),
                        all(SqlCondition.Like.class)
                                .flatMap(test -> bareVariables(Stream.of(test.pattern(), test.escape())
                                        .filter(Objects::nonNull)
                                        .toList())),
                        all(SqlExpression.FunctionCall.class).flatMap(call -> bareVariables(call.arguments())),
                        all(SqlQuery.class).flatMap(part -> Stream.of(part.upTo(), part.offset())))
                .flatMap(hosts -> hosts)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(this::offerValue);
        Stream.concat(
                        all(SqlCondition.InRanges.class).map(SqlCondition.InRanges::ranges),
                        all(SqlQuery.HostTable.class).map(SqlQuery.HostTable::table))
                .forEach(table -> offer(
                        table,
                        DataPaths.of(table) + DataPaths.BODY,
                        context.names().table(table)));
    }

    private Stream<Expression> bareVariables(List<SqlExpression> operands) {
        return operands.stream()
                .flatMap(operand -> operand instanceof SqlExpression.Column column
                                && column.table() == null
                                && context.names().find(column.name().text()) != null
                        ? Stream.of(new Expression.Variable(
                                column.at(), column.name().text()))
                        : Stream.of());
    }

    /** What is part of a line of FOR ALL ENTRIES is found when the SELECT runs. */
    private void offerValue(Expression expression) {
        if (expression instanceof Expression.Substring part && isOfEntry(DataPaths.of(part.base()))) {
            Stream.of(part.offset(), part.length()).filter(Objects::nonNull).forEach(this::offerValue);
        } else if (!isOfEntry(DataPaths.of(expression))) {
            offer(expression, "", context.values().read(expression));
        }
    }

    private boolean isOfEntry(String path) {
        return query.forAllEntries() != null && DataPaths.isWithin(path, DataPaths.of(query.forAllEntries()));
    }

    /** A word of a literal, if it is the name of data here. */
    private void offerNamed(String path) {
        List<MatchResult> steps = STEP.matcher(path).results().toList();
        String head = steps.getFirst().group();
        boolean ofClass = steps.size() > 1 && steps.get(1).group(1).equals("=>");
        try {
            if (!isOfEntry(path)
                    && (ofClass || head.equals("ME") || context.names().find(head) != null)) {
                Symbol symbol = context.names().symbol(expressionOf(steps));
                variables.add(head);
                offer(null, path, symbol.workArea());
                if (symbol.header() != null) {
                    offer(null, path + DataPaths.BODY, symbol.value());
                }
            }
        } catch (CheckAborted noData) {
            // The literal may be for anything else. If a clause does use the name, that is refused when it runs.
        }
    }

    private Expression expressionOf(List<MatchResult> steps) {
        Position at = select.at();
        Expression expression = new Expression.Variable(at, steps.getFirst().group());
        for (MatchResult step : steps.subList(1, steps.size())) {
            Identifier name = new Identifier(at, step.group(2));
            expression = switch (step.group(1)) {
                case "=>" -> new Expression.StaticAttribute(at, new Identifier(at, DataPaths.of(expression)), name);
                case "->" ->
                    name.text().equals("*")
                            ? new Expression.Dereference(at, expression)
                            : new Expression.Attribute(at, expression, name);
                default -> new Expression.Component(at, expression, name);
            };
        }
        return expression;
    }

    private void offer(@Nullable Expression written, String path, Value value) {
        offers.add(new Offer(
                written, path, value.type(), value instanceof Value.Constant constant ? constant.value() : null));
        offered.add(value);
    }
}

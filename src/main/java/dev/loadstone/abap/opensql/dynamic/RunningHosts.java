package dev.loadstone.abap.opensql.dynamic;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.opensql.ClauseTexts;
import dev.loadstone.abap.opensql.HostArgument;
import dev.loadstone.abap.opensql.HostScope;
import dev.loadstone.abap.parse.SqlClauseParser;
import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.select.SqlValues;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.NumberConversions;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.FieldType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The ABAP around a SELECT that is checked while it runs. What SAP would refuse too raises an exception that code can
 * catch. What only Loadstone refuses ends the routine, since a handler would go on with other data than in SAP.
 */
final class RunningHosts implements HostScope {
    private final DynamicSite site;
    private final List<String> texts;
    private final Map<Integer, Cell> given;
    private final @Nullable Table entries;
    private final List<Operand> operands = new ArrayList<>();

    /**
     * How to get at a value in each execution.
     *
     * @param data takes what the code has handed over, and the line of FOR ALL ENTRIES
     * @param offer null unless it is the whole of one
     */
    record Operand(
            BiFunction<Map<Integer, Cell>, Cell, Cell> data,
            boolean perEntry,
            @Nullable Offer offer) {

        Operand then(UnaryOperator<Cell> step) {
            return new Operand((cells, entry) -> step.apply(data.apply(cells, entry)), perEntry, null);
        }
    }

    RunningHosts(DynamicSite site, List<String> texts, Map<Integer, Cell> given, @Nullable Table entries) {
        this.site = site;
        this.texts = texts;
        this.given = given;
        this.entries = entries;
    }

    Operand operand(HostArgument argument) {
        return operands.get(argument.host().number());
    }

    @Override
    public ClauseTexts clauses() {
        return new ClauseTexts(
                this::text, new SqlClauseParser(problem -> raise(StandardExceptions.SQL_SYNTAX, problem)));
    }

    /** By identity: a text may spell out an expression that equals one of the statement's. */
    @SuppressWarnings("ReferenceEquality")
    private String text(Expression clause) {
        for (int index = 0; index < texts.size(); index++) {
            if (site.clauses().get(index) == clause) {
                return texts.get(index);
            }
        }
        throw raise(
                StandardExceptions.SQL_SYNTAX,
                CodeProblem.syntax(clause.at(), "A dynamic clause cannot hold another."));
    }

    @Override
    public BwTable table(Identifier name) {
        return site.tables().require(name.text());
    }

    @Override
    public boolean isVariable(String name) {
        return site.variables().contains(name);
    }

    @Override
    public HostValue value(Expression expression) {
        Operand operand = resolve(expression);
        Cell sample = sample(operand);
        Offer offer = operand.offer();
        if (!(sample.type() instanceof Scalar)
                && !(sample.type() instanceof Structure structure && structure.characterLength() >= 0)) {
            throw fault(CodeProblem.syntax(expression.at(), "Expected a value, but found type " + sample.type() + "."));
        }
        // The columns that the compiler has worked out must stay as they are.
        Type type =
                offer != null && offer.written() != null && offer.type() instanceof Generic && site.resultType() != null
                        ? offer.type()
                        : sample.type();
        boolean literal = expression instanceof Expression.Literal;
        return add(operand, type, literal ? sample.get() : offer == null ? null : offer.constant());
    }

    @Override
    public HostValue ranges(Expression expression) {
        Operand operand = body(expression);
        Type type = sample(operand).type();
        Type bound = type instanceof TableType table ? SqlValues.boundOfRanges(table.row()) : null;
        if (bound == null) {
            throw fault(CodeProblem.syntax(expression.at(), "Expected a ranges table, but found type " + type + "."));
        }
        return add(operand, bound, null);
    }

    @Override
    public HostValue source(Expression expression) {
        Operand operand = body(expression);
        Type type = sample(operand).type();
        if (!(type instanceof TableType)) {
            throw fault(
                    CodeProblem.syntax(expression.at(), "Expected an internal table, but found type " + type + "."));
        }
        return add(operand, type, null);
    }

    @Override
    public RuntimeException fault(CodeProblem problem) {
        return raise(StandardExceptions.SQL_SEMANTICS, problem);
    }

    private static AbapException raise(ClassType type, CodeProblem problem) {
        return new AbapException(
                problem.kind() == CodeProblem.Kind.UNSUPPORTED ? StandardExceptions.FATAL : type,
                "In the dynamic SELECT: " + problem.message());
    }

    private HostValue add(Operand operand, Type type, @Nullable Object constant) {
        operands.add(operand);
        return new HostValue(operands.size() - 1, type, constant);
    }

    private Cell sample(Operand operand) {
        return operand.data()
                .apply(
                        given,
                        entries == null ? Cell.NONE : Cell.create(entries.type().row()));
    }

    private Operand body(Expression expression) {
        String path = DataPaths.of(expression) + DataPaths.BODY;
        Operand offered = offered(offer -> offer.path().equals(path));
        return offered != null ? offered : resolve(expression);
    }

    private @Nullable Operand offered(Predicate<Offer> which) {
        for (int number : given.keySet()) {
            Offer offer = site.offers().get(number);
            if (which.test(offer)) {
                return new Operand((cells, entry) -> Objects.requireNonNull(cells.get(number)), false, offer);
            }
        }
        return null;
    }

    private Operand resolve(Expression expression) {
        String path = DataPaths.of(expression);
        Expression table = site.query().forAllEntries();
        String entry = table == null ? "" : DataPaths.of(table);
        if (DataPaths.isWithin(path, entry) && DataPaths.isWithin(entry, path)) {
            return new Operand((cells, line) -> line, true, null);
        }
        Operand offered = DataPaths.isWithin(path, entry)
                ? null
                : offered(offer ->
                        expression.equals(offer.written()) && offer.path().isEmpty());
        if (offered == null && !path.isEmpty() && !DataPaths.isWithin(path, entry)) {
            offered = offered(offer -> offer.path().equals(path));
        }
        if (offered != null) {
            return offered;
        }
        return switch (expression) {
            case Expression.Literal literal -> {
                Cell value = literal(literal);
                yield new Operand((cells, line) -> value, false, null);
            }
            case Expression.Component component -> component(component);
            case Expression.Substring part -> part(part);
            case Expression.Designator ignored -> throw notOffered(expression, path);
            case Expression.Operation ignored -> throw hostExpression(expression);
            case Expression.InlineDeclaration ignored -> throw hostExpression(expression);
        };
    }

    private Operand component(Expression.Component component) {
        Operand whole = resolve(component.base());
        String name = component.name().text();
        if (!name.equals(TableType.TABLE_LINE)
                && !(sample(whole).type() instanceof Structure structure && structure.slotOf(name) >= 0)) {
            throw fault(CodeProblem.syntax(
                    component.at(), DataPaths.of(component.base()) + " has no component " + name + "."));
        }
        return whole.then(cell -> cell.required(name));
    }

    private Operand part(Expression.Substring part) {
        Operand whole = resolve(part.base());
        BiFunction<Map<Integer, Cell>, Cell, Integer> offset = extent(part.offset(), 0);
        BiFunction<Map<Integer, Cell>, Cell, Integer> length = extent(part.length(), -1);
        // As a string, a part keeps all its characters if its length is another in the next execution.
        return new Operand(
                (cells, line) -> Cell.of(
                        whole.data()
                                .apply(cells, line)
                                .part(offset.apply(cells, line), length.apply(cells, line))
                                .text(),
                        Scalar.STRING),
                whole.perEntry(),
                null);
    }

    private BiFunction<Map<Integer, Cell>, Cell, Integer> extent(@Nullable Expression written, int absent) {
        if (written == null) {
            return (cells, line) -> absent;
        }
        return resolve(written).data().andThen(cell -> (Integer) cell.as(Scalar.INT));
    }

    private Cell literal(Expression.Literal literal) {
        return switch (literal) {
            case Expression.TextLiteral text ->
                Cell.of(
                        Chars.trimmed(text.value()),
                        Scalar.character(Math.max(1, text.value().length())));
            case Expression.StringLiteral string -> Cell.of(string.value(), Scalar.STRING);
            case Expression.NumberLiteral number -> number(number);
        };
    }

    private Cell number(Expression.NumberLiteral literal) {
        BigInteger value = literal.value();
        if (value.bitLength() < Integer.SIZE) {
            return Cell.of(value.intValue(), Scalar.INT);
        }
        BigDecimal number = new BigDecimal(value);
        if (number.precision() > FieldType.MAX_DIGITS) {
            throw fault(CodeProblem.syntax(literal.at(), "A number has at most " + FieldType.MAX_DIGITS + " digits."));
        }
        Scalar type = Scalar.packed(FieldType.MAX_DIGITS, 0);
        return Cell.of(NumberConversions.fromDecimal(number, type), type);
    }

    private RuntimeException notOffered(Expression expression, String path) {
        if (path.isEmpty()) {
            return hostExpression(expression);
        } else if (expression instanceof Expression.Variable && !isVariable(path)) {
            return fault(CodeProblem.syntax(expression.at(), "There is no column or variable " + path + "."));
        }
        return fault(CodeProblem.unsupported(
                expression.at(),
                path + " is not known. A clause can use only the data whose name stands in a literal of the code."));
    }

    private RuntimeException hostExpression(Expression expression) {
        return raise(
                StandardExceptions.SQL_SYNTAX,
                CodeProblem.syntax(expression.at(), "A dynamic clause can use variables, but no ABAP expressions."));
    }
}

package dev.loadstone.abap.opensql;

import dev.loadstone.abap.query.Term;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.FieldType.Kind;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The types of values in a query. */
final class SqlTypes {
    private static final int MOST_DECIMALS = 14;
    private static final FieldType ANY_CHARACTERS = FieldType.character(FieldType.MAX_TEXT_LENGTH);
    private static final Set<Term.Operator> KEEPING_INTEGERS = Set.of(
            Term.Operator.ADD,
            Term.Operator.SUBTRACT,
            Term.Operator.MULTIPLY,
            Term.Operator.NEGATE,
            Term.Operator.ABS,
            Term.Operator.DIV,
            Term.Operator.MOD,
            Term.Operator.ROUND,
            Term.Operator.COALESCE);

    private SqlTypes() {}

    static boolean areComparable(FieldType one, FieldType other) {
        return one.isNumber() ? other.isNumber() : Sql.baseType(one).equals(Sql.baseType(other));
    }

    /** What ABAP data is converted to before it meets a column: the column's type, unless that would cut or round. */
    static FieldType beside(FieldType column, Type host) {
        if (!(host instanceof Scalar scalar)) {
            return column.kind() == Kind.CHAR ? ANY_CHARACTERS : column;
        }
        return switch (column.kind()) {
            case CHAR ->
                scalar.isString()
                        ? ANY_CHARACTERS
                        : scalar.isCharacterLike()
                                ? FieldType.character(Math.max(column.length(), scalar.length()))
                                : column;
            case INT, INT8, DEC -> scalar.isNumeric() && isFiner(of(scalar), column) ? of(scalar) : column;
            case NUMC, STRING, FLOAT, DATE, TIME -> column;
        };
    }

    private static boolean isFiner(FieldType number, FieldType column) {
        return number.kind() == Kind.FLOAT || number.scale() > column.scale();
    }

    /** The type of ABAP data that meets no column. */
    static FieldType of(Type host) {
        if (!(host instanceof Scalar scalar)) {
            return FieldType.STRING;
        }
        return switch (scalar.kind()) {
            case C -> FieldType.character(scalar.length());
            case N -> FieldType.numc(scalar.length());
            case D -> FieldType.DATE;
            case T -> FieldType.TIME;
            case STRING, X, XSTRING -> FieldType.STRING;
            case I -> FieldType.INT;
            case INT8 -> FieldType.INT8;
            case P -> FieldType.dec(scalar.length(), scalar.decimals());
            case EXACT, DECFLOAT -> widest(MOST_DECIMALS);
            case F -> FieldType.FLOAT;
        };
    }

    static FieldType widest(int decimals) {
        return FieldType.dec(FieldType.MAX_DIGITS, Math.min(decimals, MOST_DECIMALS));
    }

    static FieldType ofSummary(Term.Summary function, FieldType argument) {
        return switch (function) {
            case COUNT -> FieldType.INT8;
            case MIN, MAX -> argument;
            case SUM -> argument.kind() == Kind.FLOAT ? argument : widest(argument.scale());
            case AVG ->
                argument.kind() == Kind.DEC
                        ? widest(FieldType.MAX_DIGITS - argument.length() + argument.scale())
                        : FieldType.FLOAT;
        };
    }

    static FieldType ofArithmetic(Term.Operator operator, FieldType left, FieldType right) {
        if (left.kind() == Kind.FLOAT || right.kind() == Kind.FLOAT) {
            return FieldType.FLOAT;
        }
        return widest(
                operator == Term.Operator.MULTIPLY
                        ? left.scale() + right.scale()
                        : Math.max(left.scale(), right.scale()));
    }

    /** One type for the values of two comparable types. */
    static FieldType common(FieldType one, FieldType other) {
        if (one.equals(other)) {
            return one;
        } else if (one.isNumber()) {
            return ofArithmetic(Term.Operator.ADD, one, other);
        }
        return one.kind() == Kind.STRING || other.kind() == Kind.STRING
                ? FieldType.STRING
                : FieldType.character(Math.max(one.length(), other.length()));
    }

    /** As {@link #common}, but no wider than needed for two numbers that are not calculated with. */
    static FieldType holding(FieldType one, FieldType other) {
        if (isInteger(one) && isInteger(other)) {
            return one.equals(other) ? one : FieldType.INT8;
        } else if (one.kind() == Kind.DEC && other.kind() == Kind.DEC && one.scale() == other.scale()) {
            return one.length() < other.length() ? other : one;
        }
        return common(one, other);
    }

    /** The database calculates in wide decimals, where SAP's result of integers is an integer. */
    static FieldType inAbap(Term term) {
        if (term instanceof Term.Aggregate aggregate) {
            return switch (aggregate.function()) {
                case COUNT -> FieldType.INT;
                case SUM, MIN, MAX -> inAbap(Objects.requireNonNull(aggregate.argument()));
                case AVG -> term.type();
            };
        }
        List<FieldType> operands =
                typeGivers(term).stream().map(SqlTypes::inAbap).toList();
        return !operands.isEmpty() && operands.stream().allMatch(SqlTypes::isInteger)
                ? operands.stream().reduce(FieldType.INT, SqlTypes::holding)
                : term.type();
    }

    /** The operands of a term that gives an integer if they all are. */
    private static List<Term> typeGivers(Term term) {
        if (term instanceof Term.Choice choice) {
            return Stream.concat(Stream.of(choice.then()), Stream.ofNullable(choice.otherwise()))
                    .toList();
        } else if (term instanceof Term.Operation operation && KEEPING_INTEGERS.contains(operation.operator())) {
            return operation.operator() == Term.Operator.ROUND
                    ? operation.parts().subList(0, 1)
                    : operation.parts();
        }
        return List.of();
    }

    private static boolean isInteger(FieldType type) {
        return type.kind() == Kind.INT || type.kind() == Kind.INT8;
    }
}

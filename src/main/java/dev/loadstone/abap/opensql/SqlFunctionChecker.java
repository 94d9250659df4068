package dev.loadstone.abap.opensql;

import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.query.Term;
import dev.loadstone.abap.query.Term.Operator;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.model.value.FieldType;
import java.util.List;
import java.util.Set;

/** Checks a call of one of Open SQL's functions for numbers, text and dates. */
record SqlFunctionChecker(HostScope abap, HostArguments hosts, TermChecker terms, SqlExpression.FunctionCall call) {
    private static final int LONGEST_TEXT = 1333;
    private static final int LONGEST_REPLACED = 2_000_000;
    private static final int MOST_DECIMALS = 14;

    /** The SQL of each of these repeats its arguments, so it grows quickly with their depth. */
    private static final Set<Operator> CALENDAR =
            Set.of(Operator.DATS_DAYS_BETWEEN, Operator.DATS_ADD_DAYS, Operator.DATS_ADD_MONTHS);

    private static final int MOST_IN_CALENDAR = 4;

    Term check() {
        return switch (name()) {
            case "DIV", "MOD" -> {
                List<Term> parts = List.of(whole(0, 2), whole(1, 2));
                yield of(
                        parts,
                        SqlTypes.holding(parts.get(0).type(), parts.get(1).type()));
            }
            case "DIVISION" -> of(List.of(exact(0, 3), exact(1, 3)), SqlTypes.widest(size(2, 0, MOST_DECIMALS)));
            case "CEIL", "FLOOR" -> of(List.of(exact(0, 1)), SqlTypes.widest(0));
            case "ROUND" -> {
                Term value = exact(0, 2);
                yield of(
                        List.of(value, whole(1, 2)),
                        SqlTypes.widest(value.type().scale()));
            }
            case "UPPER", "LOWER" -> ofFirstLength(List.of(text(0, 1)));
            case "LTRIM", "RTRIM" -> ofFirstLength(List.of(text(0, 2), character(1, 2)));
            case "INSTR" -> of(List.of(text(0, 2), text(1, 2)), FieldType.INT);
            case "LPAD", "RPAD" -> {
                Term value = text(0, 3);
                int length = size(1, 1, LONGEST_TEXT);
                yield of(List.of(value, integer(length), text(2, 3)), textOf(length, List.of(value)));
            }
            case "CONCAT_WITH_SPACE" -> {
                List<Term> texts = List.of(text(0, 3), text(1, 3));
                int spaces = size(2, 1, LONGEST_TEXT);
                yield of(
                        List.of(texts.get(0), texts.get(1), integer(spaces)),
                        textOf(length(texts.get(0)) + spaces + length(texts.get(1)), texts));
            }
            case "REPLACE" -> {
                List<Term> parts = List.of(text(0, 3), text(1, 3), text(2, 3));
                Term replaced = of(parts, textOf(length(parts.get(0)) * Math.max(1, length(parts.get(2))), parts));
                if (longest(replaced) > LONGEST_REPLACED) {
                    throw terms.unsupported(call, "A REPLACE whose result may exceed 2,000,000 characters");
                }
                yield replaced;
            }
            case "DATS_IS_VALID" -> of(List.of(typed(FieldType.DATE, 0, 1)), FieldType.INT);
            case "TIMS_IS_VALID" -> of(List.of(typed(FieldType.TIME, 0, 1)), FieldType.INT);
            case "DATS_DAYS_BETWEEN" ->
                of(List.of(typed(FieldType.DATE, 0, 2), typed(FieldType.DATE, 1, 2)), FieldType.INT);
            case "DATS_ADD_DAYS", "DATS_ADD_MONTHS" ->
                of(List.of(typed(FieldType.DATE, 0, 2), whole(1, 2)), FieldType.DATE);
            default -> throw terms.unsupported(call, "The function " + name());
        };
    }

    private String name() {
        return call.function().text();
    }

    private Term of(List<Term> parts, FieldType type) {
        Term term = new Term.Operation(Operator.valueOf(name()), parts, type);
        if (term.all(Term.Operation.class).stream()
                        .filter(operation -> CALENDAR.contains(operation.operator()))
                        .count()
                > MOST_IN_CALENDAR) {
            throw terms.unsupported(call, "A function with more than " + MOST_IN_CALENDAR + " date functions in it");
        }
        return term;
    }

    private Term ofFirstLength(List<Term> parts) {
        return of(parts, textOf(length(parts.getFirst()), parts.subList(0, 1)));
    }

    private static FieldType textOf(long length, List<Term> from) {
        return length > FieldType.MAX_TEXT_LENGTH
                        || from.stream().anyMatch(part -> part.type().equals(FieldType.STRING))
                ? FieldType.STRING
                : FieldType.character((int) length);
    }

    private static long length(Term text) {
        return Scalar.of(text.type()).length();
    }

    /** Nested calls of REPLACE multiply the length. A string is taken to be as long as SAP's longest. */
    private static long longest(Term text) {
        if (!text.type().equals(FieldType.STRING)) {
            return length(text);
        }
        List<Long> parts = text.parts().stream()
                .map(part -> part instanceof Term operand ? longest(operand) : 0)
                .toList();
        return text instanceof Term.Operation operation && operation.operator() == Operator.REPLACE
                ? parts.get(0) * Math.max(1, parts.get(2))
                : Math.max(
                        LONGEST_TEXT, parts.stream().mapToLong(Long::longValue).sum());
    }

    private static Term integer(int value) {
        return new Term.Constant(FieldType.INT, value);
    }

    private SqlExpression argument(int index, int count) {
        return terms.arguments(call, count).get(index);
    }

    private Term text(int index, int count) {
        return terms.text(argument(index, count));
    }

    private Term character(int index, int count) {
        Term term = text(index, count);
        if (length(term) != 1) {
            throw terms.syntax(argument(index, count), "Expected one character, but found type " + term.type() + ".");
        }
        return term;
    }

    private Term exact(int index, int count) {
        Term term = terms.number(argument(index, count));
        if (term.type().equals(FieldType.FLOAT)) {
            throw terms.syntax(argument(index, count), name() + " takes no float.");
        }
        return term;
    }

    private Term whole(int index, int count) {
        Term term = exact(index, count);
        if (term.type().scale() > 0) {
            throw terms.syntax(argument(index, count), "Expected a whole number, but found type " + term.type() + ".");
        }
        return term;
    }

    private Term typed(FieldType type, int index, int count) {
        SqlExpression written = argument(index, count);
        Term term = written instanceof SqlExpression.Host host ? hosts.term(host.value(), type) : terms.term(written);
        if (!term.type().equals(type)) {
            throw terms.syntax(written, "Expected a " + type + ", but found type " + term.type() + ".");
        }
        return term;
    }

    private int size(int index, int least, int most) {
        SqlExpression written = call.arguments().get(index);
        if (written instanceof SqlExpression.Host host
                && abap.value(host.value()).constant() instanceof Integer size
                && size >= least
                && size <= most) {
            return size;
        }
        throw terms.syntax(written, "Expected a literal or constant from " + least + " to " + most + ".");
    }
}

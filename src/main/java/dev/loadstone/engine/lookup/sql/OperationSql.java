package dev.loadstone.engine.lookup.sql;

import dev.loadstone.abap.query.Term;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.value.FieldType;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** An operator or function of Open SQL as PostgreSQL's, still to be cast to its type. A NULL gives NULL. */
record OperationSql(TermSql terms, Term.Operation operation) {

    /** Under the C collation, PostgreSQL's own functions change the case of ASCII letters only. */
    private static final class Cases {
        static final String TO_UPPER = translation(Character::toUpperCase);
        static final String TO_LOWER = translation(Character::toLowerCase);

        private Cases() {}

        /** The list is searched from its start, so the common characters are in it even if they stay. */
        private static String translation(IntUnaryOperator change) {
            int[] from = IntStream.rangeClosed(' ', Character.MAX_VALUE)
                    .filter(character -> character <= '~' || change.applyAsInt(character) != character)
                    .toArray();
            int[] to = IntStream.of(from).map(change).toArray();
            return Sql.literal(new String(from, 0, from.length)) + ", " + Sql.literal(new String(to, 0, to.length));
        }
    }

    String sql() {
        int scale = operation.type().scale();
        return switch (operation.operator()) {
            case ADD -> calculated() + " + " + part(1);
            case SUBTRACT -> calculated() + " - " + part(1);
            case MULTIPLY -> calculated() + " * " + part(1);
            case DIVIDE -> calculated() + " / " + part(1);
            case NEGATE -> "-" + calculated();
            case ABS -> "abs(" + calculated() + ")";
            case DIV -> "div(" + numeric(0) + ", " + numeric(1) + ")";
            case MOD -> "mod(" + numeric(0) + ", " + numeric(1) + ")";
            // A plain division would round once before, at a digit of PostgreSQL's choice.
            case DIVISION ->
                "round(div(%s * 1e%s, %s) * 1e-%2$s, %s)".formatted(numeric(0), scale + 1, numeric(1), scale);
            case CEIL -> "ceil(" + numeric(0) + ")";
            case FLOOR -> "floor(" + numeric(0) + ")";
            case ROUND -> "round(round(%s, %s), %s)".formatted(numeric(0), bounded(1, 2 * FieldType.MAX_DIGITS), scale);
            case CAST -> cast();
            case COALESCE -> "coalesce(" + terms.list(operation.parts()) + ")";
            case CONCAT -> trimmed(0) + " || " + trimmed(1);
            case CONCAT_WITH_SPACE -> "rtrim(%s || repeat(' ', %s) || %s)".formatted(trimmed(0), part(2), text(1));
            case LENGTH -> "length(" + text(0) + ")";
            case SUBSTRING -> "rtrim(substr(" + text(0) + ", " + part(1) + ", " + count(2) + "))";
            case LEFT -> "rtrim(left(" + text(0) + ", " + count(1) + "))";
            case RIGHT -> "right(" + text(0) + ", " + count(1) + ")";
            case INSTR -> "strpos(" + trimmed(0) + ", " + padded(1) + ")";
            case LOWER -> "translate(" + text(0) + ", " + Cases.TO_LOWER + ")";
            case UPPER -> "translate(" + text(0) + ", " + Cases.TO_UPPER + ")";
            case LPAD, RPAD -> "rtrim(%s(%s, %s, %s))".formatted(operation.operator(), trimmed(0), part(1), padded(2));
            case LTRIM, RTRIM -> "rtrim(%s(%s, %s))".formatted(operation.operator(), trimmed(0), padded(1));
            case REPLACE -> "rtrim(replace(%s, %s, %s))".formatted(trimmed(0), trimmed(1), trimmed(2));
            case DATS_IS_VALID -> "coalesce(" + date(0) + " <> '-infinity', FALSE)";
            case TIMS_IS_VALID -> terms.isKnownInvalid(term(0)) ? "0" : "coalesce(" + part(0) + " < '24:00', FALSE)";
            case DATS_DAYS_BETWEEN -> CalendarSql.dayNumber(date(1)) + " - " + CalendarSql.dayNumber(date(0));
            case DATS_ADD_DAYS ->
                CalendarSql.date(CalendarSql.dayNumber(date(0)) + " + " + bounded(1, CalendarSql.ENOUGH));
            case DATS_ADD_MONTHS -> CalendarSql.plusMonths(date(0), bounded(1, CalendarSql.ENOUGH));
        };
    }

    private String cast() {
        FieldType from = term(0).type();
        FieldType to = operation.type();
        return switch (to.kind()) {
            case INT, INT8 -> "trunc(" + numeric(0) + ")";
            case DEC -> "trunc(%s, %s)::numeric(%s, %2$s)".formatted(numeric(0), to.scale(), to.length());
            case FLOAT -> part(0);
            // With FALSE, a number that does not fit is refused, where a cast would cut it.
            case CHAR, STRING ->
                from.isNumber()
                        ? "pg_catalog.varchar(round(%s, %s)::varchar, %s, FALSE)"
                                .formatted(numeric(0), from.scale(), to.length() + Integer.BYTES)
                        : "rtrim(left(" + text(0) + ", " + to.length() + "))";
            case NUMC -> "rpad(" + text(0) + ", " + to.length() + ")";
            case DATE -> "replace(" + digits(8) + ", '00000000', '-infinity')";
            case TIME -> digits(6);
        };
    }

    /** Spoils any other text, since PostgreSQL would take such words as "today" for a date. */
    private String digits(int length) {
        return "regexp_replace(left(%s, %s), '^(?![0-9]{%2$s})', 'no digits: ')".formatted(text(0), length);
    }

    private Term term(int index) {
        return operation.parts().get(index);
    }

    private String part(int index) {
        return terms.of(term(index));
    }

    /** Calculating in the result's type keeps an int from overflowing, which would end the transaction. */
    private String calculated() {
        return part(0) + "::" + Sql.baseType(operation.type());
    }

    private String numeric(int index) {
        return part(index) + "::numeric";
    }

    /** Unlike GREATEST and LEAST, these functions keep a NULL. */
    private String bounded(int index, int bound) {
        return "numeric_larger(numeric_smaller(%s, %s), -%2$s)::integer".formatted(numeric(index), bound);
    }

    private String count(int index) {
        return "greatest(" + part(index) + ", 0)";
    }

    private String text(int index) {
        return terms.asText(term(index));
    }

    private String trimmed(int index) {
        return "rtrim(" + text(index) + ")";
    }

    /** With the trailing blanks of a text field. */
    private String padded(int index) {
        FieldType type = term(index).type();
        return type.kind() == FieldType.Kind.CHAR ? "rpad(" + text(index) + ", " + type.length() + ")" : text(index);
    }

    private String date(int index) {
        return terms.isKnownInvalid(term(index)) ? Literals.of(FieldType.DATE, FieldType.INITIAL_DATE) : part(index);
    }
}

package dev.loadstone.data.sql;

import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Numbers;
import dev.loadstone.model.value.Texts;
import dev.loadstone.model.value.Values;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/** The only places where a name or value becomes SQL text. COPY and DDL take no parameters, so they need literals. */
public final class Sql {
    private static final Set<String> SYSTEM_COLUMNS = Set.of("tableoid", "xmin", "cmin", "xmax", "cmax", "ctid");

    private Sql() {}

    public static String identifier(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** A field's column in Loadstone's own tables. No table can have one that is named like a system column. */
    public static String column(Name field) {
        String name = field.lowerCase();
        return identifier(SYSTEM_COLUMNS.contains(name) ? name + "$" : name);
    }

    public static String columns(Collection<Name> fields) {
        return fields.stream().map(Sql::column).collect(Collectors.joining(", "));
    }

    /** An escape string, which reads the same whatever {@code standard_conforming_strings} says. */
    public static String literal(String text) {
        return "E'" + Texts.storable(text).replace("\\", "\\\\").replace("'", "''") + "'";
    }

    /** A value in its storage form as a typed constant. */
    public static String literal(FieldType type, Object value) {
        return literal(inputText(type, value)) + "::" + baseType(type);
    }

    /** The value as PostgreSQL reads it from text. */
    public static String inputText(FieldType type, Object value) {
        return switch (type.kind()) {
            case DATE -> value.equals(FieldType.INITIAL_DATE) ? "-infinity" : Values.format(type, value);
            case CHAR, NUMC, STRING, INT, INT8, DEC, FLOAT, TIME -> Values.format(type, value);
        };
    }

    /** The value of an expression as text; an initial date is empty. */
    public static String asText(String expression, FieldType type) {
        return switch (type.kind()) {
            case DATE -> "coalesce(to_char(" + expression + ", 'YYYY-MM-DD'), '')";
            case CHAR, NUMC, STRING, INT, INT8, DEC, FLOAT, TIME -> "(" + expression + ")::text";
        };
    }

    /**
     * A number with the other sign. The least whole number has none and stays as it is, as in Java, so negating twice
     * restores every value. Subtracting from zero gives no negative zero, as a minus sign would for a float.
     */
    public static String negated(String number, FieldType type) {
        String negated = "0 - " + number + "::" + baseType(type);
        return switch (type.kind()) {
            case INT, INT8 ->
                "CASE WHEN %1$s < -%2$s THEN %1$s ELSE %3$s END".formatted(number, Numbers.largest(type), negated);
            case DEC, FLOAT -> negated;
            case CHAR, NUMC, STRING, DATE, TIME -> throw new IllegalArgumentException(type + " is no number");
        };
    }

    /** The type without length, for casts that must never cut a value. */
    public static String baseType(FieldType type) {
        return switch (type.kind()) {
            case CHAR, NUMC, STRING -> "text";
            case INT -> "integer";
            case INT8 -> "bigint";
            case DEC -> "numeric";
            case FLOAT -> "float8";
            case DATE -> "date";
            case TIME -> "time";
        };
    }

    /** The type of a stored column. Text has the C collation, so that SQL and Java agree on its order. */
    public static String columnType(FieldType type) {
        return switch (type.kind()) {
            case CHAR, NUMC -> "varchar(" + type.length() + ") COLLATE \"C\"";
            case STRING -> "text COLLATE \"C\"";
            case DEC -> "numeric(" + type.length() + "," + type.scale() + ")";
            case INT, INT8, FLOAT, DATE, TIME -> baseType(type);
        };
    }
}

package dev.loadstone.engine.lookup.sql;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.FieldType;
import java.util.List;

/** Values that routines and rules ask for, as SQL. They can be anything that ABAP holds, not only what a store can. */
public final class Literals {
    private Literals() {}

    public static boolean canBeInvalid(FieldType type) {
        return switch (type.kind()) {
            case DATE, TIME -> true;
            case CHAR, NUMC, STRING, INT, INT8, DEC, FLOAT -> false;
        };
    }

    /** False for a date or time that is none, which PostgreSQL would refuse and no stored value equals. */
    public static boolean isValid(FieldType type, Object value) {
        return switch (type.kind()) {
            case DATE -> Dates.isDate((String) value);
            case TIME -> Dates.isTime((String) value);
            case CHAR, NUMC, STRING, INT, INT8, DEC, FLOAT -> true;
        };
    }

    public static String of(FieldType type, Object value) {
        return Sql.literal(input(type, value)) + "::" + Sql.baseType(type);
    }

    /** One slot of each row, as an array. */
    public static String array(FieldType type, List<Row> rows, int slot) {
        StringBuilder text = new StringBuilder("{");
        for (Row row : rows) {
            String element = input(type, row.get(slot)).replace("\\", "\\\\").replace("\"", "\\\"");
            text.append(text.length() > 1 ? ",\"" : "\"").append(element).append('"');
        }
        return Sql.literal(text.append('}').toString()) + "::" + Sql.baseType(type) + "[]";
    }

    private static String input(FieldType type, Object value) {
        // PostgreSQL's text has no NUL, so the character that sorts next stands in for it.
        return Sql.inputText(type, value).replace('\0', '\1');
    }
}

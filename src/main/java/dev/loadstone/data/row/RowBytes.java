package dev.loadstone.data.row;

import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Storage;
import java.util.List;

/** Estimates the heap that rows take, if none shares a text with another. */
public final class RowBytes {
    private static final int OBJECT_BYTES = 24;
    public static final int TEXT_BYTES = 48;
    private static final int DECIMAL_BYTES = 104;
    private static final long ASSUMED_STRING_LENGTH = 1000;

    private RowBytes() {}

    /** A row without its texts. */
    public static int fixed(List<Field> fields) {
        return OBJECT_BYTES
                + fields.stream()
                        .mapToInt(field -> switch (field.type().storage()) {
                            case INT64, FLOAT64 -> Long.BYTES;
                            case DECIMAL -> DECIMAL_BYTES;
                            case TEXT, INT32, OBJECT -> Integer.BYTES;
                        })
                        .sum();
    }

    /** A row whose texts are objects of their own, but empty. */
    public static long withEmptyTexts(List<Field> fields) {
        return fixed(fields)
                + TEXT_BYTES
                        * fields.stream()
                                .filter(field -> field.type().storage() == Storage.TEXT)
                                .count();
    }

    /** How many characters a row can have, apart from its strings. */
    public static long declaredCharacters(List<Field> fields) {
        return fields.stream()
                .map(Field::type)
                .filter(type -> type.storage() == Storage.TEXT)
                .mapToLong(FieldType::length)
                .sum();
    }

    public static List<Field> strings(List<Field> fields) {
        return fields.stream()
                .filter(field -> field.type().kind() == FieldType.Kind.STRING)
                .toList();
    }

    /** A row whose texts are full. A string has no length, so measure its values where that matters. */
    public static long declared(List<Field> fields) {
        return withEmptyTexts(fields)
                + declaredCharacters(fields)
                + ASSUMED_STRING_LENGTH * strings(fields).size();
    }
}

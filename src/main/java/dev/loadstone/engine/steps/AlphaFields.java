package dev.loadstone.engine.steps;

import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Texts;
import java.util.List;
import java.util.stream.IntStream;

/** Pads the digits that code has left in {@code alpha} fields, so that 42 and 0000000042 are one value. */
final class AlphaFields {
    private final List<Field> fields;
    private final int[] slots;
    private final int[] lengths;

    AlphaFields(List<Field> fields) {
        this.fields = fields;
        slots = IntStream.range(0, fields.size())
                .filter(slot -> fields.get(slot).type().alpha())
                .toArray();
        lengths = fields.stream().mapToInt(field -> field.type().length()).toArray();
    }

    /** Changes the rows in place. */
    void pad(List<Row> rows) {
        if (slots.length > 0) {
            rows.forEach(this::pad);
        }
    }

    /** The rows, with a padded copy in place of each that needs one. */
    List<Row> padded(List<Row> rows) {
        return slots.length == 0
                ? rows
                : rows.stream()
                        .map(row -> needsPadding(row) ? pad(row.copy()) : row)
                        .toList();
    }

    private boolean needsPadding(Row row) {
        for (int slot : slots) {
            if (needsPadding(row.text(slot), slot)) {
                return true;
            }
        }
        return false;
    }

    private boolean needsPadding(String text, int slot) {
        return !text.isEmpty()
                && (text.length() < lengths[slot] || text.charAt(0) == ' ')
                && Texts.isDigits(text.stripLeading());
    }

    private Row pad(Row row) {
        for (int slot : slots) {
            if (needsPadding(row.text(slot), slot)) {
                row.setText(slot, Texts.toChar(fields.get(slot).type(), row.text(slot)));
            }
        }
        return row;
    }
}

package dev.loadstone.data.row;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The fields of a row, and the maker of such rows. */
public final class RowType {
    private static final Field RECORD = new Field(Field.RECORD, FieldType.INT);

    private final List<Field> fields;
    private final Row initial;

    private RowType(List<Field> fields) {
        this.fields = List.copyOf(fields);
        initial = RowClasses.instantiate(
                fields.stream().map(field -> field.type().storage()).toList());
        for (int slot = 0; slot < fields.size(); slot++) {
            initial.set(slot, fields.get(slot).type().initialValue());
        }
    }

    public static RowType of(List<Field> fields) {
        return new RowType(fields);
    }

    /** The rows of a package: the fields, then RECORD, the number from 1 of the extracted row that it stems from. */
    public static RowType ofPackage(List<Field> fields) {
        return new RowType(Stream.concat(fields.stream(), Stream.of(RECORD)).toList());
    }

    public List<Field> fields() {
        return fields;
    }

    /** A row of initial values. */
    public Row newRow() {
        return initial.copy();
    }

    public String className() {
        return initial.getClass().getName();
    }

    public int slotOf(Name field) {
        int slot = Field.indexOf(fields, field);
        if (slot < 0) {
            throw new IllegalArgumentException("No field " + field + " among " + Field.names(fields));
        }
        return slot;
    }

    public RowKey key(List<Name> names) {
        return new RowKey(names.stream().mapToInt(this::slotOf).toArray());
    }

    /** The row as the API shows it: field name to text, without RECORD. */
    public Map<String, String> format(Row row) {
        Map<String, String> texts = new LinkedHashMap<>();
        for (int slot = 0; slot < fields.size(); slot++) {
            Field field = fields.get(slot);
            if (!field.equals(RECORD)) {
                texts.put(field.name().id(), Values.format(field.type(), row.get(slot)));
            }
        }
        return texts;
    }

    /**
     * The reverse of {@link #format}; a field without a text is initial.
     *
     * @throws Refusal naming the field whose text does not fit
     */
    public Row parse(Map<String, String> texts) {
        Row row = newRow();
        for (int slot = 0; slot < fields.size(); slot++) {
            Field field = fields.get(slot);
            try {
                row.set(
                        slot,
                        Values.parse(
                                field.type(), texts.getOrDefault(field.name().id(), "")));
            } catch (InvalidValue invalid) {
                throw new Refusal(field.name() + ": " + invalid.getMessage());
            }
        }
        return row;
    }
}

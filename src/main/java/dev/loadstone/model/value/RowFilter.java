package dev.loadstone.model.value;

import java.util.List;
import java.util.Map;

/**
 * The rows that a DTP's filter passed, once its routines had run.
 *
 * @param fields of the source, as it is today
 */
public record RowFilter(Map<Name, Selection> selections, List<Field> fields) {
    private static final Selection ALL = Selection.of();

    /** False only if no row can pass both. */
    public boolean overlaps(RowFilter other) {
        return fields.stream()
                .filter(field -> selections.containsKey(field.name()) && other.selections.containsKey(field.name()))
                .allMatch(field -> pair(other, field).mayHaveValue((here, there) -> here && there));
    }

    /** True only if it passes each row that the other passes. */
    public boolean covers(RowFilter other) {
        return narrowerFields(other).isEmpty()
                && selections.keySet().stream().allMatch(name -> Field.indexOf(fields, name) >= 0);
    }

    /** The fields by which it may stop a row that the other passes. */
    public List<Name> narrowerFields(RowFilter other) {
        return fields.stream()
                .filter(field -> !of(field.name()).equals(other.of(field.name()))
                        && pair(other, field).mayHaveValue((here, there) -> there && !here))
                .map(Field::name)
                .toList();
    }

    public Selection of(Name field) {
        return selections.getOrDefault(field, ALL);
    }

    private SelectionPair pair(RowFilter other, Field field) {
        return new SelectionPair(field.type(), of(field.name()), other.of(field.name()));
    }
}

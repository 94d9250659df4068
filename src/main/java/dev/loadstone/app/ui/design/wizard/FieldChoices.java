package dev.loadstone.app.ui.design.wizard;

import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the user has decided about the columns, by their names. It outlasts a reading of the file that lacks a column,
 * as one with a wrong separator does.
 */
final class FieldChoices {
    private final Map<Name, FieldType> types = new LinkedHashMap<>();
    private final Set<Name> removed = new HashSet<>();
    private List<Name> order = List.of();
    private List<Name> key;

    FieldChoices(List<Name> key) {
        this.key = key;
    }

    /** Takes what an edit has changed in the fields that were shown. */
    void noteFields(List<Field> before, List<Field> after) {
        List<Name> left = Field.names(after);
        after.stream().filter(field -> !before.contains(field)).forEach(field -> types.put(field.name(), field.type()));
        Field.names(before).stream().filter(name -> !left.contains(name)).forEach(removed::add);
        if (!left.equals(Field.names(before).stream().filter(left::contains).toList())) {
            order = left;
        }
    }

    void setKey(List<Name> chosen) {
        key = chosen;
    }

    void restoreRemoved() {
        removed.clear();
    }

    Map<Name, FieldType> types() {
        return Map.copyOf(types);
    }

    List<Field> applyTo(List<Field> proposed) {
        List<Field> fields = new ArrayList<>();
        proposed.stream()
                .filter(field -> !removed.contains(field.name()))
                .forEach(field -> fields.add(new Field(field.name(), types.getOrDefault(field.name(), field.type()))));
        fields.sort(Comparator.comparingInt(
                field -> order.contains(field.name()) ? order.indexOf(field.name()) : order.size()));
        return fields;
    }

    /** All of the key or nothing, since a part of it would overwrite more rows than the user has agreed to. */
    List<Name> keyAmong(List<Field> fields) {
        return Field.names(fields).containsAll(key) ? key : List.of();
    }

    /** The columns that have a chosen type or are in the key, but are not among these. */
    List<Name> missingFrom(List<Field> proposed) {
        List<Name> present = Field.names(proposed);
        return Stream.concat(key.stream(), types.keySet().stream())
                .distinct()
                .filter(name -> !present.contains(name) && !removed.contains(name))
                .toList();
    }
}

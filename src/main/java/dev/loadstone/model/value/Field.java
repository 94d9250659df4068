package dev.loadstone.model.value;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;

public record Field(Name name, FieldType type) implements Serializable {
    public static final Name RECORD = Name.of("RECORD");
    public static final Name INFOPROV = Name.of("INFOPROV");
    public static final Name OBJVERS = Name.of("OBJVERS");
    public static final Name RECORDMODE = Name.of("RECORDMODE");
    public static final Name DATEFROM = Name.of("DATEFROM");
    public static final Name DATETO = Name.of("DATETO");

    public static Field of(String name, String type) {
        return new Field(Name.of(name), FieldType.parse(type));
    }

    public static Optional<Field> find(List<Field> fields, Name name) {
        return fields.stream().filter(field -> field.name.equals(name)).findFirst();
    }

    /** The field's place in the list, or -1. */
    public static int indexOf(List<Field> fields, Name name) {
        for (int index = 0; index < fields.size(); index++) {
            if (fields.get(index).name.equals(name)) {
                return index;
            }
        }
        return -1;
    }

    public static List<Name> names(List<Field> fields) {
        return fields.stream().map(Field::name).toList();
    }
}

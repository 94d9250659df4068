package dev.loadstone.abap.type;

import java.util.List;

/** The constants of an enumerated type: their names, and their values in the base type. */
public record Enumeration(String name, List<String> names, List<Object> values) {

    public String nameOf(Object value) {
        return names.get(values.indexOf(value));
    }
}

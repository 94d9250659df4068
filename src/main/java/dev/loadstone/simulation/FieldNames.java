package dev.loadstone.simulation;

import dev.loadstone.model.Field;
import dev.loadstone.model.Name;
import dev.loadstone.model.Refusal;
import dev.loadstone.model.Spelling;
import java.util.List;

/** Finds the fields that a user names. */
public final class FieldNames {
    private FieldNames() {}

    public static Field require(List<Field> fields, Name name, String owner) {
        return Field.find(fields, name)
                .orElseThrow(() ->
                        new Refusal(owner + " has no field " + name + "." + Spelling.hint(name, Field.names(fields))));
    }
}

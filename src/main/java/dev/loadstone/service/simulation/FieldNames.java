package dev.loadstone.service.simulation;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Spelling;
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

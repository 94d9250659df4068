package dev.loadstone.model.definition;

import dev.loadstone.model.value.Name;

/** ABAP that all routines may call: FORMs, function modules and classes with static methods. */
public record LibraryDefinition(Name name, String description, String code) implements Definition {

    @Override
    public ObjectKind kind() {
        return ObjectKind.LIBRARY;
    }
}

package dev.loadstone.model.definition;

import dev.loadstone.model.value.Name;

/**
 * ABAP that all routines may call: FORMs, function modules and classes.
 *
 * @param include whether it is text for the INCLUDE statement instead, which has a meaning only where it is included
 */
public record LibraryDefinition(Name name, String description, String code, boolean include) implements Definition {

    public LibraryDefinition(Name name, String description, String code) {
        this(name, description, code, false);
    }

    @Override
    public ObjectKind kind() {
        return ObjectKind.LIBRARY;
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.model.LibraryDefinition;
import java.util.List;

/** The standard function modules and classes, as ABAP that the product brings along. */
final class StandardLibrary {
    private StandardLibrary() {}

    static List<LibraryDefinition> all() {
        return List.of();
    }
}

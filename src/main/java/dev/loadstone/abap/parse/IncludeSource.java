package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.model.definition.LibraryDefinition;
import java.util.Optional;
import java.util.function.Function;

/** Where the parser finds the library that an INCLUDE names, and where it notes what it has included. */
public record IncludeSource(Function<String, Optional<LibraryDefinition>> libraries, Inclusions inclusions) {

    static IncludeSource none() {
        return new IncludeSource(name -> Optional.empty(), new Inclusions());
    }

    /** The text that holds the line. */
    String textOf(int line, String own) {
        return inclusions.around(line).stream()
                .findFirst()
                .flatMap(name -> libraries.apply(name.toString()))
                .map(LibraryDefinition::code)
                .orElse(own);
    }
}

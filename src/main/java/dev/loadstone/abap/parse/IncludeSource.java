package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import java.util.Optional;
import java.util.function.Function;

/** Where the parser finds the library that an INCLUDE names, and where it notes what it has included. */
public record IncludeSource(Function<String, Optional<LibraryDefinition>> libraries, Inclusions inclusions) {

    static IncludeSource none() {
        return new IncludeSource(name -> Optional.empty(), new Inclusions());
    }

    /** For reading code outside a compilation, which therefore does not come to depend on the includes. */
    public static IncludeSource of(Model model) {
        return new IncludeSource(name -> libraryIn(model, name), new Inclusions());
    }

    public static Optional<LibraryDefinition> libraryIn(Model model, String name) {
        return model.find(new ObjectId(ObjectKind.LIBRARY, Name.of(name))).map(LibraryDefinition.class::cast);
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

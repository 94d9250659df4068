package dev.loadstone.abap;

import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.abap.parse.IncludeSource;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.function.Predicate;

/** The classes of a model's libraries that an area can name. */
public record AreaCandidates(Model model) {

    public List<Name> roots() {
        return classes(definition -> definition.modifiers().contains(Procedure.Modifier.SHARED));
    }

    public List<Name> builders() {
        return classes(definition -> definition.members().stream()
                .anyMatch(member -> member instanceof Declaration.Interfaces included
                        && included.name().text().equals("IF_SHM_BUILD_INSTANCE")));
    }

    private List<Name> classes(Predicate<Procedure.ClassDefinition> fits) {
        return model.all(LibraryDefinition.class).stream()
                .filter(library -> !library.include())
                .flatMap(library -> AbapSyntax.parse(library.code(), IncludeSource.of(model)).statements().stream())
                .filter(Procedure.ClassDefinition.class::isInstance)
                .map(Procedure.ClassDefinition.class::cast)
                .filter(fits)
                .map(definition -> Name.of(definition.name().text()))
                .distinct()
                .sorted()
                .toList();
    }
}

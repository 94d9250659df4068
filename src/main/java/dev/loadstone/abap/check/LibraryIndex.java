package dev.loadstone.abap.check;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.library.AreaClasses;
import dev.loadstone.abap.library.StandardLibrary;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.abap.parse.IncludeSource;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Which library defines which name. It is made once for a model, so that checking an object need not visit them all. */
final class LibraryIndex {
    /** An index must not hold its model, or neither would ever be freed. */
    private static final LoadingCache<Model, LibraryIndex> OF_MODEL =
            Caffeine.newBuilder().weakKeys().build(LibraryIndex::new);

    private final Map<String, LibraryDefinition> byName = new TreeMap<>();
    private final Map<String, Set<Name>> definers = new HashMap<>();
    private final IdentityHashMap<LibraryDefinition, List<Statement>> withIncludes = new IdentityHashMap<>();

    private LibraryIndex(Model model) {
        model.all(AreaDefinition.class).stream()
                .filter(AreaDefinition::hasOnlyClassNames)
                .forEach(area -> byName.put(AreaClasses.className(area.name()), AreaClasses.of(area)));
        for (LibraryDefinition library : model.all(LibraryDefinition.class)) {
            if (!library.include() && LibraryTexts.hasIncludes(library)) {
                withIncludes.put(
                        library,
                        AbapSyntax.parse(library.code(), IncludeSource.of(model))
                                .statements());
            }
            for (Identifier name : LibraryTexts.namesIn(outline(library))) {
                byName.putIfAbsent(name.text(), library);
                definers.computeIfAbsent(name.text(), unused -> new TreeSet<>()).add(library.name());
            }
        }
        for (LibraryDefinition library : StandardLibrary.all()) {
            LibraryTexts.namesIn(library).forEach(name -> byName.putIfAbsent(name.text(), library));
        }
    }

    static LibraryIndex of(Model model) {
        return OF_MODEL.get(model);
    }

    /** With what its includes define. An include itself defines nothing until it is included. */
    List<Statement> outline(LibraryDefinition library) {
        if (library.include()) {
            return List.of();
        }
        List<Statement> expanded = withIncludes.get(library);
        return expanded != null ? expanded : LibraryTexts.parsed(library).statements();
    }

    /** An area's class comes first, then the model's libraries, then the standard ones. */
    Map<String, LibraryDefinition> byName() {
        return Collections.unmodifiableMap(byName);
    }

    /** All of the model's libraries that define the name. */
    Set<Name> definersOf(String name) {
        return Collections.unmodifiableSet(definers.getOrDefault(name, Set.of()));
    }
}

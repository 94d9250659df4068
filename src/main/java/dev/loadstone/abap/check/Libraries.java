package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.library.StandardLibrary;
import dev.loadstone.abap.parse.IncludeSource;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The model's libraries and the standard one. A library is opened when one of its names is first asked for. */
final class Libraries {
    private final Compilation compilation;
    private final Map<Name, Scope> opened = new HashMap<>();
    private final Set<String> found = new HashSet<>();
    private final Set<Name> named = new HashSet<>();
    private boolean searchedAll;

    Libraries(Compilation compilation) {
        this.compilation = compilation;
    }

    /** The model's library of that name. One that is created later counts as a change of what the code uses. */
    Optional<LibraryDefinition> named(String name) {
        named.add(Name.of(name));
        return IncludeSource.libraryIn(compilation.model(), name);
    }

    IncludeSource includes() {
        return new IncludeSource(this::named, compilation.program().inclusions());
    }

    private LibraryIndex index() {
        return LibraryIndex.of(compilation.model());
    }

    /** What the library offers, for looking at it without opening it. Its lines are not those of this program. */
    List<Statement> outline(LibraryDefinition library) {
        return index().outline(library);
    }

    private Map<String, LibraryDefinition> byName() {
        return index().byName();
    }

    Set<String> names() {
        return byName().keySet();
    }

    /** The procedures or classes of all libraries, by name, without opening any. A dynamic name may mean each. */
    <T extends Procedure> Map<String, T> offered(Class<T> kind) {
        searchedAll = true;
        Map<String, T> offered = new TreeMap<>();
        for (LibraryDefinition library : Set.copyOf(byName().values())) {
            outline(library).stream()
                    .filter(kind::isInstance)
                    .map(kind::cast)
                    .filter(defined ->
                            library.equals(byName().get(defined.name().text())))
                    .forEach(defined -> offered.putIfAbsent(defined.name().text(), defined));
        }
        return offered;
    }

    boolean isBuiltIn(String name) {
        LibraryDefinition library = byName().get(name);
        return library != null && StandardLibrary.all().contains(library);
    }

    /** Opens no library. */
    boolean declaresData(String name) {
        LibraryDefinition library = byName().get(name);
        return library != null
                && outline(library).stream()
                        .anyMatch(statement -> statement instanceof Declaration.Data data
                                && data.name().text().equals(name));
    }

    /** The scope of the library that defines the name, or null. */
    @Nullable
    Scope open(String name) {
        LibraryDefinition library = byName().get(name);
        if (library == null) {
            return null;
        }
        found.add(name);
        return open(library, SourceUnit.Origin.LIBRARY);
    }

    Scope open(LibraryDefinition library, SourceUnit.Origin origin) {
        Scope known = opened.get(library.name());
        if (known != null) {
            return known;
        }
        Scope scope = new Scope(compilation.root());
        opened.put(library.name(), scope);
        SourceUnit part = new SourceUnit(origin, library.name().toString(), Place.CODE);
        List<Statement> statements = LibraryTexts.hasIncludes(library)
                ? compilation.parse(part, library.code())
                : compilation.accept(part, LibraryTexts.parsed(library));
        new GlobalPartChecker(compilation).check(part, statements, scope, Variable.Lifetime.WORKER);
        return scope;
    }

    void openBuiltIn(String name) {
        StandardLibrary.all().stream()
                .filter(defining(name))
                .forEach(library -> open(library, SourceUnit.Origin.LIBRARY));
    }

    /** Any library that comes to define one of the names in use may take the place of the one that does now. */
    List<Predicate<Definition>> searches() {
        return searchedAll
                ? List.of(LibraryDefinition.class::isInstance)
                : Stream.concat(
                                found.stream().map(Libraries::defining),
                                named.stream().map(Libraries::called))
                        .toList();
    }

    private static Predicate<Definition> called(Name name) {
        return definition ->
                definition instanceof LibraryDefinition && definition.name().equals(name);
    }

    private static Predicate<Definition> defining(String name) {
        return definition -> definition instanceof LibraryDefinition library
                && LibraryTexts.namesIn(library).stream()
                        .anyMatch(defined -> defined.text().equals(name));
    }
}

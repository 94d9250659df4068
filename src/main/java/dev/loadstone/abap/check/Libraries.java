package dev.loadstone.abap.check;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.library.AreaClasses;
import dev.loadstone.abap.library.StandardLibrary;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.abap.parse.IncludeSource;
import dev.loadstone.abap.parse.ParsedCode;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The model's libraries and the standard one. A library is opened when one of its names is first asked for. */
final class Libraries {
    private static final int TEXTS_KEPT = 200;
    private static final Map<String, ParsedCode> PARSED = new ConcurrentHashMap<>();
    private static final LoadingCache<LibraryDefinition, List<Identifier>> NAMES =
            Caffeine.newBuilder().weakKeys().build(Libraries::readNames);
    private static final LoadingCache<LibraryDefinition, Boolean> INCLUDING =
            Caffeine.newBuilder().weakKeys().build(Libraries::hasIncludes);

    private final Compilation compilation;
    private final Map<Name, Scope> opened = new HashMap<>();
    private final Map<Name, List<Statement>> outlines = new HashMap<>();
    private final Set<String> found = new HashSet<>();
    private final Set<Name> named = new HashSet<>();
    private @Nullable Map<String, LibraryDefinition> byName;
    private boolean searchedAll;

    Libraries(Compilation compilation) {
        this.compilation = compilation;
    }

    private static ParsedCode parse(LibraryDefinition library) {
        if (PARSED.size() > TEXTS_KEPT) {
            PARSED.clear();
        }
        return PARSED.computeIfAbsent(library.code(), AbapSyntax::parse);
    }

    /** The names that a library defines at its top level. */
    static List<Identifier> namesIn(LibraryDefinition library) {
        return NAMES.get(library);
    }

    private static boolean hasIncludes(LibraryDefinition library) {
        List<String> asked = new ArrayList<>();
        if (library.code().toUpperCase(Locale.ROOT).contains("INCLUDE")) {
            Function<String, Optional<LibraryDefinition>> noting = name -> {
                asked.add(name);
                return Optional.empty();
            };
            AbapSyntax.parse(library.code(), new IncludeSource(noting, new Inclusions()));
        }
        return !asked.isEmpty();
    }

    /** The model's library of that name. One that is created later counts as a change of what the code uses. */
    Optional<LibraryDefinition> named(String name) {
        named.add(Name.of(name));
        return IncludeSource.libraryIn(compilation.model(), name);
    }

    IncludeSource includes() {
        return new IncludeSource(this::named, compilation.program().inclusions());
    }

    /** With what its includes define. An include itself defines nothing until it is included. */
    List<Identifier> namesOffered(LibraryDefinition library) {
        return library.include() || INCLUDING.get(library) ? namesIn(outline(library)) : namesIn(library);
    }

    /** What the library offers, for looking at it without opening it. Its lines are not those of this program. */
    List<Statement> outline(LibraryDefinition library) {
        if (library.include()) {
            return List.of();
        }
        return INCLUDING.get(library)
                ? outlines.computeIfAbsent(
                        library.name(),
                        unused -> AbapSyntax.parse(library.code(), IncludeSource.of(compilation.model()))
                                .statements())
                : parse(library).statements();
    }

    private static List<Identifier> readNames(LibraryDefinition library) {
        return namesIn(parse(library).statements());
    }

    private static List<Identifier> namesIn(List<Statement> statements) {
        List<Identifier> names = new ArrayList<>();
        for (Statement statement : statements) {
            switch (statement) {
                case Procedure.ClassImplementation ignored -> {}
                case Procedure procedure -> names.add(procedure.name());
                case Declaration declaration -> names.add(declaration.name());
                case Statement.Faulty faulty -> names.addAll(faulty.declared());
                case Statement.Executable ignored -> {}
            }
        }
        return List.copyOf(names);
    }

    private Map<String, LibraryDefinition> byName() {
        if (byName == null) {
            Map<String, LibraryDefinition> index = new TreeMap<>();
            compilation.model().all(AreaDefinition.class).stream()
                    .filter(AreaDefinition::hasOnlyClassNames)
                    .forEach(area -> index.put(AreaClasses.className(area.name()), AreaClasses.of(area)));
            Stream.concat(compilation.model().all(LibraryDefinition.class).stream(), StandardLibrary.all().stream())
                    .forEach(library -> namesOffered(library).forEach(name -> index.putIfAbsent(name.text(), library)));
            byName = index;
        }
        return byName;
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
        List<Statement> statements = INCLUDING.get(library)
                ? compilation.parse(part, library.code())
                : compilation.accept(part, parse(library));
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
                && namesIn(library).stream().anyMatch(defined -> defined.text().equals(name));
    }
}

package dev.loadstone.abap.check;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.abap.parse.IncludeSource;
import dev.loadstone.abap.parse.ParsedCode;
import dev.loadstone.model.definition.LibraryDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** What a library's text says by itself. It is parsed once, and kept for as long as a model holds the library. */
final class LibraryTexts {
    private static final LoadingCache<LibraryDefinition, ParsedCode> PARSED =
            Caffeine.newBuilder().weakKeys().build(library -> AbapSyntax.parse(library.code()));
    private static final LoadingCache<LibraryDefinition, List<Identifier>> NAMES = Caffeine.newBuilder()
            .weakKeys()
            .build(library -> namesIn(parsed(library).statements()));
    private static final LoadingCache<LibraryDefinition, Boolean> INCLUDING =
            Caffeine.newBuilder().weakKeys().build(LibraryTexts::asksForIncludes);

    private LibraryTexts() {}

    /** Without its includes. */
    static ParsedCode parsed(LibraryDefinition library) {
        return PARSED.get(library);
    }

    /** The names that a library defines at its top level. */
    static List<Identifier> namesIn(LibraryDefinition library) {
        return NAMES.get(library);
    }

    static boolean hasIncludes(LibraryDefinition library) {
        return INCLUDING.get(library);
    }

    private static boolean asksForIncludes(LibraryDefinition library) {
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

    static List<Identifier> namesIn(List<Statement> statements) {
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
}

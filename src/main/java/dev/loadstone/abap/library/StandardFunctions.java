package dev.loadstone.abap.library;

import dev.loadstone.abap.syntax.AbapSyntax;
import dev.loadstone.abap.syntax.ParsedCode;
import dev.loadstone.abap.syntax.Procedure;
import dev.loadstone.abap.syntax.Statement;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The built-in library. Its code is compiled into a routine that calls it, like that of a {@code library} object. */
public final class StandardFunctions {
    private static final List<String> FILES = List.of("conversions", "dates", "months", "periods", "values", "classes");
    private static final List<Procedure> DEFINITIONS =
            FILES.stream().flatMap(StandardFunctions::read).toList();

    private StandardFunctions() {}

    public static Optional<Procedure.FunctionModule> find(String name) {
        return modules().filter(module -> module.name().text().equals(name)).findFirst();
    }

    public static List<String> names() {
        return modules().map(module -> module.name().text()).sorted().toList();
    }

    /** A class's definition and implementation, or nothing. */
    public static List<Statement> findClass(String name) {
        return DEFINITIONS.stream()
                .filter(part -> !(part instanceof Procedure.FunctionModule)
                        && part.name().text().equals(name))
                .map(Statement.class::cast)
                .toList();
    }

    private static Stream<Procedure.FunctionModule> modules() {
        return DEFINITIONS.stream()
                .filter(Procedure.FunctionModule.class::isInstance)
                .map(Procedure.FunctionModule.class::cast);
    }

    private static Stream<Procedure> read(String file) {
        try (InputStream source = Objects.requireNonNull(StandardFunctions.class.getResourceAsStream(file + ".abap"))) {
            ParsedCode parsed = AbapSyntax.parse(new String(source.readAllBytes(), StandardCharsets.UTF_8));
            if (!parsed.problems().isEmpty()) {
                throw new IllegalStateException(file + ".abap: " + parsed.problems());
            }
            return parsed.statements().stream().map(Procedure.class::cast);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

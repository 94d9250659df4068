package dev.loadstone.abap.library;

import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The built-in libraries. Their code is compiled into a routine that calls it, like that of a {@code library} object. */
public final class StandardLibrary {
    private static final List<LibraryDefinition> ALL = Stream.of(
                    "conversions",
                    "dates",
                    "months",
                    "periods",
                    "values",
                    "classes",
                    "exceptions",
                    "areas",
                    "descriptors",
                    "bindings",
                    "durations",
                    "characters",
                    "request",
                    "stores",
                    "types")
            .map(StandardLibrary::read)
            .toList();

    private StandardLibrary() {}

    public static List<LibraryDefinition> all() {
        return ALL;
    }

    /** Whether the place of compiled code lies in one of them. */
    public static boolean holds(Place where) {
        return where.nameBelow(Place.LIBRARY)
                .filter(name -> ALL.stream().anyMatch(library -> library.name().equals(name)))
                .isPresent();
    }

    static LibraryDefinition read(String topic) {
        try (InputStream source = Objects.requireNonNull(StandardLibrary.class.getResourceAsStream(topic + ".abap"))) {
            // No object of a model can have a name with a hyphen.
            return new LibraryDefinition(
                    Name.of("standard-" + topic), "", new String(source.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

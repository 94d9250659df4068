package dev.loadstone.abap.library;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.Locale;
import java.util.Objects;

/** Makes the class of an area, as a built-in library. */
public final class AreaClasses {

    /** No object of a model can have a name with a hyphen. */
    private static final String PREFIX = "area-";

    private static final String TEMPLATE = StandardLibrary.read("area-class").code();
    private static final LoadingCache<AreaDefinition, LibraryDefinition> MADE =
            Caffeine.newBuilder().weakKeys().build(AreaClasses::make);

    private AreaClasses() {}

    /** The area must have only class names, since they become part of the text. */
    public static LibraryDefinition of(AreaDefinition area) {
        return MADE.get(area);
    }

    public static boolean isOne(String library) {
        return library.startsWith(PREFIX);
    }

    /** Whether code at that place of a load is that of an area class, or of their common superclass. */
    public static boolean holds(Place where) {
        return where.nameBelow(Place.LIBRARY)
                .map(Name::toString)
                .filter(library -> isOne(library) || library.equals("standard-areas"))
                .isPresent();
    }

    /** The area whose class the library is. */
    public static Name areaOf(String library) {
        return Name.of(library.substring(PREFIX.length()));
    }

    public static String className(Name name) {
        return name.toString().toUpperCase(Locale.ROOT);
    }

    private static LibraryDefinition make(AreaDefinition area) {
        if (!area.hasOnlyClassNames()) {
            throw new IllegalArgumentException("The " + area.id() + " has a faulty name");
        }
        // Without a builder, the one method that names it is never compiled.
        String code = TEMPLATE.replace("{area}", className(area.name()))
                .replace("{root}", className(area.root()))
                .replace("{builder}", className(Objects.requireNonNullElse(area.builder(), area.root())));
        return new LibraryDefinition(Name.of(PREFIX + area.name()), "", code);
    }
}

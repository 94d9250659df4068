package dev.loadstone.model.flow;

import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a text, whatever its case, in names, descriptions, field names and code. */
public final class ModelSearch {
    private ModelSearch() {}

    /**
     * One place where the text occurs.
     *
     * @param where the routine or {@code fields}; empty for the object's name or description
     * @param line within a routine, or 0
     */
    public record Hit(Definition object, Place where, int line, String excerpt) {}

    /** Names and descriptions first, then fields, then lines of code. */
    public static List<Hit> find(Model model, String text) {
        String wanted = text.strip().toUpperCase(Locale.ROOT);
        Predicate<Object> matches =
                candidate -> candidate.toString().toUpperCase(Locale.ROOT).contains(wanted);
        List<Hit> objects = new ArrayList<>();
        List<Hit> fields = new ArrayList<>();
        List<Hit> code = new ArrayList<>();
        for (Definition object : model.all()) {
            if (matches.test(object.name()) || matches.test(object.description())) {
                objects.add(new Hit(object, Place.NONE, 0, ""));
            }
            Field.names(declaredFields(object)).stream()
                    .filter(matches)
                    .forEach(field -> fields.add(new Hit(object, Place.FIELDS, 0, field.toString())));
            for (CodePart part : CodePart.of(object)) {
                List<String> lines = part.code().lines().toList();
                IntStream.range(0, lines.size())
                        .filter(line -> matches.test(lines.get(line)))
                        .forEach(line -> code.add(new Hit(
                                object, part.where(), line + 1, lines.get(line).strip())));
            }
        }
        return Stream.of(objects, fields, code).flatMap(List::stream).toList();
    }

    private static List<Field> declaredFields(Definition object) {
        return switch (object) {
            case StoreDefinition store -> store.fields();
            case SourceDefinition source -> source.fields();
            case ConnectionDefinition ignored -> List.of();
            case LibraryDefinition ignored -> List.of();
            case AreaDefinition ignored -> List.of();
            case TransformationDefinition ignored -> List.of();
            case DtpDefinition ignored -> List.of();
            case ChainDefinition ignored -> List.of();
        };
    }
}

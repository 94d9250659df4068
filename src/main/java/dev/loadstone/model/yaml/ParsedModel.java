package dev.loadstone.model.yaml;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Name;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What could be read of a text, in its order. */
public record ParsedModel(List<Document> documents) {
    public ParsedModel {
        documents = List.copyOf(documents);
    }

    /**
     * One object.
     *
     * @param definition null if not even its kind is known; where a part has a problem, a harmless stand-in takes its
     *     place, so that the rest can still be checked
     * @param parts such as {@code rules} and {@code rules.COST}, in the order of their lines
     */
    public record Document(Name name, @Nullable Definition definition, List<Problem> problems, List<Place> parts) {}

    /** Definitions that were made in another way, as if they had been exported and read again. */
    public static ParsedModel of(Collection<? extends Definition> definitions) {
        return ModelYaml.parse(ModelYaml.write(definitions));
    }

    public List<Definition> definitions() {
        return documents.stream()
                .flatMap(document -> Stream.ofNullable(document.definition()))
                .toList();
    }

    public List<Problem> problems() {
        return documents.stream()
                .flatMap(document -> document.problems().stream())
                .toList();
    }
}

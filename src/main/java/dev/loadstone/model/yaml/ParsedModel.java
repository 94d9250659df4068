package dev.loadstone.model.yaml;

import dev.loadstone.model.Definition;
import dev.loadstone.model.Problem;
import java.util.List;

/**
 * What could be read of a text.
 *
 * @param definitions in the text's order; where a part has a problem, a harmless stand-in takes its place, so that the
 *     rest can still be checked
 */
public record ParsedModel(List<Definition> definitions, List<Problem> problems) {
    public ParsedModel {
        definitions = List.copyOf(definitions);
        problems = List.copyOf(problems);
    }
}

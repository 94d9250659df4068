package dev.loadstone.model.yaml;

import dev.loadstone.model.Definition;
import dev.loadstone.model.ObjectId;
import dev.loadstone.model.Problem;
import dev.loadstone.model.Refusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.nodes.Node;

/** The model's text form. Reading finds faults of form only; what the names refer to is checked later. */
public final class ModelYaml {
    public static final int FORMAT = 1;
    public static final int MAX_CHARACTERS = 10_000_000;
    public static final int MAX_LINE_LENGTH = 1_000_000;
    public static final int MAX_NESTING = 20;

    private ModelYaml() {}

    /** The definitions of a text that has no fault of form; otherwise a {@link Refusal} with all of them. */
    public static List<Definition> read(String text) {
        ParsedModel parsed = parse(text);
        if (!parsed.problems().isEmpty()) {
            throw new Refusal(parsed.problems());
        }
        return parsed.definitions();
    }

    /** Reads on past faults. Only text that is no YAML at all, or is past a limit, is refused. */
    public static ParsedModel parse(String text) {
        List<Definition> definitions = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        Set<ObjectId> seen = new HashSet<>();
        for (Node root : YamlDocuments.compose(text)) {
            Item document = Item.document(root, problems);
            DefinitionReader.read(document).ifPresent(definition -> {
                if (seen.add(definition.id())) {
                    definitions.add(definition);
                } else {
                    document.missing("name").report("The " + definition.id() + " is defined twice.");
                }
            });
        }
        return new ParsedModel(definitions, problems);
    }

    /** One document per definition, in the order given. */
    public static String write(Collection<? extends Definition> definitions) {
        return definitions.stream().map(ModelYaml::write).collect(Collectors.joining("---\n"));
    }

    public static String write(Definition definition) {
        return DefinitionWriter.write(definition);
    }
}

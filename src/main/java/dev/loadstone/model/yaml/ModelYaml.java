package dev.loadstone.model.yaml;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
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
        List<ParsedModel.Document> documents = new ArrayList<>();
        Set<ObjectId> seen = new HashSet<>();
        for (Node root : YamlDocuments.compose(text)) {
            List<Problem> problems = new ArrayList<>();
            YamlItem document = YamlItem.document(root, problems);
            if (document.isEmpty()) {
                continue;
            }
            Definition definition = DefinitionReader.read(document).orElse(null);
            if (definition != null && definition.name().isLegal() && !seen.add(definition.id())) {
                document.missing("name").report(ProblemCode.DUPLICATE, "The " + definition.id() + " is defined twice.");
                definition = null;
            }
            documents.add(new ParsedModel.Document(
                    document.objectName(), definition, List.copyOf(problems), document.parts()));
        }
        return new ParsedModel(documents);
    }

    /** Reads one byte past the limit at most, which is enough for {@link #decode} to refuse it. */
    public static byte[] take(InputStream stream) throws IOException {
        return stream.readNBytes(MAX_CHARACTERS + 1);
    }

    public static String decode(byte[] utf8) {
        if (utf8.length > MAX_CHARACTERS) {
            throw YamlDocuments.tooLarge();
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(utf8))
                    .toString();
        } catch (CharacterCodingException notUtf8) {
            throw YamlDocuments.refusal(ProblemCode.INVALID_YAML, "The model's encoding must be UTF-8.", null);
        }
    }

    /** One document per definition, in the order given. */
    public static String write(Collection<? extends Definition> definitions) {
        return definitions.stream().map(ModelYaml::write).collect(Collectors.joining("---\n"));
    }

    public static String write(Definition definition) {
        return DefinitionWriter.write(definition);
    }
}

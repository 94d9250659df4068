package dev.loadstone.model.yaml;

import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.ReaderException;

/** Turns text into node trees, within the limits. Nodes keep scalars as they were typed, and know their lines. */
final class YamlDocuments {
    private long expandedSize;

    private YamlDocuments() {}

    static List<Node> compose(String text) {
        if (text.length() > ModelYaml.MAX_CHARACTERS) {
            throw tooLarge();
        }
        // The parser's time grows with the square of a line's length.
        if (text.lines().anyMatch(line -> line.length() > ModelYaml.MAX_LINE_LENGTH)) {
            throw refusal(
                    ProblemCode.LIMIT_EXCEEDED,
                    "A line is longer than the limit of " + ModelYaml.MAX_LINE_LENGTH + " characters.",
                    null);
        }
        try {
            YamlDocuments documents = new YamlDocuments();
            List<Node> roots = new ArrayList<>();
            for (Node root : new Yaml(options()).composeAll(new StringReader(text))) {
                documents.measure(root, 0);
                roots.add(root);
            }
            return roots;
        } catch (MarkedYAMLException fault) {
            // Its own message quotes the text, which might hold a password.
            String context = fault.getContext() == null ? "" : fault.getContext() + ", ";
            throw refusal(
                    ProblemCode.INVALID_YAML,
                    "This is not valid YAML: " + context + fault.getProblem() + ".",
                    fault.getProblemMark());
        } catch (ReaderException fault) {
            throw refusal(
                    ProblemCode.INVALID_YAML,
                    "YAML does not allow the character U+%04X.".formatted(fault.getCodePoint()),
                    null);
        } catch (YAMLException | IllegalArgumentException fault) {
            throw refusal(ProblemCode.INVALID_YAML, "This YAML cannot be read: " + fault.getMessage() + ".", null);
        }
    }

    private static LoaderOptions options() {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(ModelYaml.MAX_CHARACTERS);
        options.setNestingDepthLimit(ModelYaml.MAX_NESTING);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        return options;
    }

    /** Aliases let a short text stand for a huge or endless tree, so the limits hold for what they expand to. */
    private void measure(Node node, int depth) {
        if (depth > ModelYaml.MAX_NESTING) {
            throw refusal(
                    ProblemCode.LIMIT_EXCEEDED,
                    "Nesting is deeper than the limit of " + ModelYaml.MAX_NESTING + ".",
                    node.getStartMark());
        }
        expandedSize += node instanceof ScalarNode scalar
                ? Math.max(1, scalar.getValue().length())
                : 1;
        if (expandedSize > ModelYaml.MAX_CHARACTERS) {
            throw tooLarge();
        }
        if (node instanceof SequenceNode sequence) {
            sequence.getValue().forEach(element -> measure(element, depth + 1));
        } else if (node instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                measure(entry.getKeyNode(), depth + 1);
                measure(entry.getValueNode(), depth + 1);
            }
        }
    }

    static Refusal tooLarge() {
        return refusal(
                ProblemCode.LIMIT_EXCEEDED,
                "The model is larger than the limit of " + ModelYaml.MAX_CHARACTERS / 1_000_000
                        + " MB. Import it in parts.",
                null);
    }

    static Refusal refusal(ProblemCode code, String message, @Nullable Mark mark) {
        if (mark == null) {
            return new Refusal(message, List.of(Problem.general(code, message)));
        }
        int line = mark.getLine() + 1;
        return new Refusal(
                "Stopped at line " + line + ". " + message,
                List.of(new Problem(code, "", Place.NONE, line, mark.getColumn() + 1, message)));
    }
}

package dev.loadstone.model.yaml;

import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Values;
import dev.loadstone.model.value.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** A node and its place in a document. Asking it for the wrong shape reports a problem and gives an empty value. */
final class YamlItem {
    private static final int LONGEST_PART = 100;
    private static final Set<String> NULL_WORDS = Set.of("", "~", "null", "Null", "NULL");

    private final @Nullable Node node;
    private final String object;
    private final String key;
    private final Place where;
    private final int line;
    private final List<Problem> problems;

    private YamlItem(@Nullable Node node, String object, String key, Place where, int line, List<Problem> problems) {
        this.node = node;
        this.object = object;
        this.key = key;
        this.where = where;
        this.line = line;
        this.problems = problems;
    }

    static YamlItem document(Node root, List<Problem> problems) {
        String name = "";
        if (root instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                if (name.isEmpty() && scalar(entry.getKeyNode()).equals("name")) {
                    name = scalar(entry.getValueNode());
                }
            }
        }
        return new YamlItem(root, name, "", Place.NONE, lineOf(root), problems);
    }

    private static String scalar(Node node) {
        return node instanceof ScalarNode scalar ? scalar.getValue() : "";
    }

    private static int lineOf(Node node) {
        return node.getStartMark().getLine() + 1;
    }

    Name objectName() {
        return Name.of(object);
    }

    /** The places of all keys below this item, in the text's order. */
    List<Place> parts() {
        List<Place> parts = new ArrayList<>();
        if (node != null) {
            addParts(node, Place.NONE, parts);
        }
        return parts;
    }

    private static void addParts(Node parent, Place place, List<Place> parts) {
        if (parent instanceof MappingNode mapping && place.toString().length() < LONGEST_PART) {
            for (NodeTuple entry : mapping.getValue()) {
                Place part = place.child(scalar(entry.getKeyNode()));
                parts.add(part);
                addParts(entry.getValueNode(), part, parts);
            }
        }
    }

    /** The key that this item has in its mapping. */
    String key() {
        return key;
    }

    YamlItem missing(String childKey) {
        return new YamlItem(null, object, childKey, where.child(childKey), line, problems);
    }

    /** The same item, with its problems put down to another part. */
    YamlItem at(YamlItem part) {
        return new YamlItem(node, object, key, part.where, line, problems);
    }

    void report(ProblemCode code, String message) {
        problems.add(new Problem(code, object, where, 1, 0, message + " See line " + line + " of the YAML."));
    }

    boolean isPresent() {
        return node != null;
    }

    /** Left out, or written as YAML's null. */
    boolean isEmpty() {
        return node == null
                || (node instanceof ScalarNode scalar && scalar.isPlain() && NULL_WORDS.contains(scalar.getValue()));
    }

    boolean isScalar() {
        return node instanceof ScalarNode;
    }

    boolean isMapping() {
        return node instanceof MappingNode;
    }

    /** The scalar as typed, even if YAML would call it null, a number or a truth value. */
    String text() {
        if (node != null && !isScalar()) {
            expected("a single value");
        }
        return node == null ? "" : scalar(node);
    }

    @Nullable
    String setting() {
        String text = text();
        return isEmpty() || !isScalar() ? null : text;
    }

    String settingOrEmpty() {
        return Objects.requireNonNullElse(setting(), "");
    }

    Name name() {
        return Name.of(text());
    }

    @Nullable
    Name optionalName() {
        String text = setting();
        return text == null ? null : Name.of(text);
    }

    List<Name> names() {
        return elements().stream().map(YamlItem::name).toList();
    }

    /** Empty if the item is, or if the parser refuses it. */
    <T> Optional<T> parsed(Function<String, T> parser) {
        try {
            return Optional.ofNullable(setting()).map(parser);
        } catch (InvalidValue fault) {
            report(ProblemCode.INVALID_VALUE, fault.getMessage() + ".");
            return Optional.empty();
        }
    }

    <E extends Enum<E>> Optional<E> word(Class<E> type) {
        return parsed(text -> Words.parse(type, text));
    }

    Optional<Integer> integer() {
        return parsed(text -> (Integer) Values.parse(FieldType.INT, text));
    }

    Optional<Boolean> truth() {
        return parsed(text -> switch (text.toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw new InvalidValue(text, "is neither true nor false");
        });
    }

    List<YamlItem> elements() {
        if (node instanceof SequenceNode sequence) {
            return sequence.getValue().stream()
                    .map(element -> new YamlItem(element, object, key, where, lineOf(element), problems))
                    .toList();
        }
        if (!isEmpty()) {
            expected("a list, such as [A, B]");
        }
        return List.of();
    }

    /** A mapping's values in their order, those of repeated keys too. */
    List<YamlItem> entries() {
        List<YamlItem> entries = new ArrayList<>();
        if (node instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                if (entry.getKeyNode() instanceof ScalarNode name) {
                    String text = name.getValue();
                    entries.add(new YamlItem(
                            entry.getValueNode(), object, text, where.child(text), lineOf(name), problems));
                } else {
                    report(ProblemCode.INVALID_YAML, "A key must be a single word.");
                }
            }
        } else if (!isEmpty()) {
            expected("keys with values");
        }
        return entries;
    }

    /** A mapping whose keys are names that the author chose. */
    <T> Map<Name, T> byName(Function<YamlItem, T> reader) {
        Map<Name, T> values = new LinkedHashMap<>();
        for (YamlItem entry : entries()) {
            Name name = Name.of(entry.key);
            if (values.containsKey(name)) {
                entry.report(ProblemCode.DUPLICATE, name.id() + " is given twice.");
            } else {
                values.put(name, reader.apply(entry));
            }
        }
        return values;
    }

    private void expected(String shape) {
        String found = isScalar() ? "a single value" : isMapping() ? "keys with values" : "a list";
        report(ProblemCode.INVALID_YAML, "Expected " + shape + ", but found " + found + ".");
    }
}

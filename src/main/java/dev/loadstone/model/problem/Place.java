package dev.loadstone.model.problem;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.loadstone.model.value.Name;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A part of an object, as the keys that lead to it in YAML. Its text, such as {@code rules.COST}, is the {@code where}
 * of the API and of stored messages.
 */
public record Place(List<String> keys) implements Serializable {
    /** The object as a whole, or a load as a whole. */
    public static final Place NONE = of();

    public static final Place NAME = of("name");
    public static final Place TYPE = of("type");
    public static final Place KEY = of("key");
    public static final Place FIELDS = of("fields");
    public static final Place COLUMNS = of("columns");
    public static final Place OF = of("of");
    public static final Place INDEXES = of("indexes");
    public static final Place PARTITIONS = of("partitions");
    public static final Place SOURCE = of("source");
    public static final Place TARGET = of("target");
    public static final Place LOOKUPS = of("lookups");
    public static final Place RULES = of("rules");
    public static final Place GROUPS = of("groups");
    public static final Place TESTS = of("tests");
    public static final Place FILTER = of("filter");
    public static final Place EXIT = of("exit");
    public static final Place CODE = of("code");
    public static final Place SNIPPET = of("snippet");

    /** In a load, the code of a library is below this, by the library's name. */
    public static final Place LIBRARY = of("library");

    public static final Place ROOT = of("root");
    public static final Place BUILDER = of("builder");

    public Place {
        keys = List.copyOf(keys);
    }

    public static Place of(String... keys) {
        return new Place(List.of(keys));
    }

    /** For text from outside: a stored row, a URL or an answer of the API. It takes any text, and gives the same back. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Place parse(String text) {
        return text.isEmpty() ? NONE : of(text.split("\\.", -1));
    }

    /** The rule of a target field in a group or, with no group, its common rule. */
    public static Place rule(@Nullable Name group, Name target) {
        return (group == null ? RULES : GROUPS.child(group)).child(target.id());
    }

    public static Place filter(Name field) {
        return FILTER.child(field.id());
    }

    public static Place part(Name partition) {
        return PARTITIONS.child("parts").child(partition);
    }

    public Place child(String key) {
        return new Place(Stream.concat(keys.stream(), Stream.of(key)).toList());
    }

    /** With the name as its author spelled it. */
    public Place child(Name name) {
        return child(name.toString());
    }

    public boolean isEmpty() {
        return keys.isEmpty();
    }

    /** The top-level part that it lies in, such as {@code rules}. */
    public Place root() {
        return keys.size() <= 1 ? this : of(keys.get(0));
    }

    /** The name that follows the parent's keys, if this lies below it: COST for {@code rules.COST} below {@code rules}. */
    public Optional<Name> nameBelow(Place parent) {
        return keys.size() > parent.keys.size() && isWithin(parent)
                ? Optional.of(Name.of(keys.get(parent.keys.size())))
                : Optional.empty();
    }

    /** Whether it is the other place or lies below it. Case is ignored, as in names. */
    public boolean isWithin(Place other) {
        return keys.size() >= other.keys.size()
                && IntStream.range(0, other.keys.size())
                        .allMatch(index -> keys.get(index).equalsIgnoreCase(other.keys.get(index)));
    }

    public boolean equalsIgnoreCase(Place other) {
        return keys.size() == other.keys.size() && isWithin(other);
    }

    /** Whether it lies among the rules, common or of a group. */
    public boolean isRule() {
        return keys.size() > 1 && (isWithin(RULES) || isWithin(GROUPS));
    }

    @JsonValue
    @Override
    public String toString() {
        return String.join(".", keys);
    }
}

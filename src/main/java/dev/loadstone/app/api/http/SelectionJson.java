package dev.loadstone.app.api.http;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Selection;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** A selection in a JSON body, spelled as in the model. */
public final class SelectionJson {
    private SelectionJson() {}

    public static Selection read(JsonNode list) {
        if (!list.isArray() || list.isEmpty()) {
            throw new Refusal(
                    "A selection is a list of at least one entry, not " + InvalidValue.quote(list.toString()) + ".");
        }
        return new Selection(list.valueStream().map(SelectionJson::entry).toList());
    }

    private static Selection.Entry entry(JsonNode node) {
        if (!node.isObject()) {
            return new Selection.Value(text(node));
        }
        Set<String> keys = node.propertyStream().map(Map.Entry::getKey).collect(Collectors.toSet());
        if (keys.equals(Set.of("not"))) {
            return new Selection.Not(entry(node.get("not")));
        }
        if (keys.equals(Set.of("pattern"))) {
            return new Selection.Wildcard(text(node.get("pattern")));
        }
        if (keys.isEmpty() || !Set.of("from", "to").containsAll(keys)) {
            throw new Refusal(InvalidValue.quote(node.toString())
                    + " is no entry of a selection: expected a value, from and to, pattern or not.");
        }
        return new Selection.Range(
                node.has("from") ? text(node.get("from")) : null, node.has("to") ? text(node.get("to")) : null);
    }

    /** A JSON number with decimals has passed through a double, so only text and integers are taken as typed. */
    private static String text(JsonNode value) {
        if (!value.isString() && !value.isIntegralNumber()) {
            throw new Refusal(InvalidValue.quote(value.toString()) + " is no value of a selection: write it as text.");
        }
        return value.asString();
    }
}

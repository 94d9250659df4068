package dev.loadstone.model.yaml;

import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Selection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Select-options. */
final class SelectionYaml {
    private SelectionYaml() {}

    static Selection read(YamlItem list) {
        return new Selection(list.elements().stream().map(SelectionYaml::entry).toList());
    }

    private static Selection.Entry entry(YamlItem item) {
        if (!item.isMapping()) {
            return new Selection.Value(item.text());
        }
        YamlSettings settings = YamlSettings.ofOnePart(item, "from", "to", "pattern", "not");
        boolean range = settings.has("from") || settings.has("to");
        if (Collections.frequency(List.of(range, settings.has("pattern"), settings.has("not")), true) > 1) {
            item.report(
                    ProblemCode.NOT_ALLOWED, "An entry is one of a range, a pattern and a not. Make an entry of each.");
        }
        if (settings.has("not")) {
            return new Selection.Not(entry(settings.get("not")));
        }
        if (settings.has("pattern")) {
            return new Selection.Wildcard(settings.get("pattern").text());
        }
        return new Selection.Range(end(settings.get("from")), end(settings.get("to")));
    }

    /** The word NULL is a value like any other; only an end with nothing after it is open. */
    private static @Nullable String end(YamlItem end) {
        String text = end.text();
        return end.isEmpty() && text.isEmpty() ? null : text;
    }

    static String write(Selection selection) {
        return InlineValues.list(
                selection.entries().stream().map(SelectionYaml::write).toList());
    }

    private static String write(Selection.Entry entry) {
        return switch (entry) {
            case Selection.Value value -> InlineValues.text(value.text());
            case Selection.Range range ->
                new YamlBlock()
                        .putText("from", range.from())
                        .putText("to", range.to())
                        .inline();
            case Selection.Wildcard wildcard ->
                new YamlBlock().putText("pattern", wildcard.pattern()).inline();
            case Selection.Not not ->
                new YamlBlock().put("not", write(not.entry())).inline();
        };
    }
}

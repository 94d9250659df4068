package dev.loadstone.model.yaml;

import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A mapping whose keys the format fixes. */
final class YamlSettings {
    private final YamlItem owner;
    private final Map<String, YamlItem> values = new HashMap<>();
    private final UnaryOperator<YamlItem> placing;
    private boolean understood;

    private YamlSettings(YamlItem owner, List<String> known, UnaryOperator<YamlItem> placing) {
        this.owner = owner;
        this.placing = placing;
        this.understood = owner.isMapping() || owner.isEmpty();
        List<YamlItem> unknown = new ArrayList<>();
        for (YamlItem written : owner.entries()) {
            YamlItem entry = placing.apply(written);
            if (!known.contains(entry.key())) {
                unknown.add(entry);
            } else if (values.putIfAbsent(entry.key(), entry) != null) {
                entry.report(ProblemCode.DUPLICATE, "The key " + entry.key() + " is given twice.");
            }
        }
        unknown.forEach(entry -> refuse(entry, known));
    }

    /** Each setting is a part of its own, such as {@code errors.limit}. */
    static YamlSettings of(YamlItem mapping, String... known) {
        return new YamlSettings(mapping, List.of(known), UnaryOperator.identity());
    }

    /** The settings make up one part, as those of {@code rules.COST} do. */
    static YamlSettings ofOnePart(YamlItem mapping, String... known) {
        return new YamlSettings(mapping, List.of(known), entry -> entry.at(mapping));
    }

    static YamlSettings ofDocument(YamlItem document, String... known) {
        List<String> all = new ArrayList<>(List.of("kind", "name", "description", "format"));
        all.addAll(List.of(known));
        return new YamlSettings(document, all, UnaryOperator.identity());
    }

    private void refuse(YamlItem entry, List<String> known) {
        if (entry.key().equals("password") && known.contains("password-env")) {
            entry.report(
                    ProblemCode.PASSWORD_IN_MODEL,
                    "A password does not belong in YAML. Name an environment variable with password-env,"
                            + " or type the password in the browser.");
            return;
        }
        String nearest = Spelling.nearest(entry.key(), known).orElseThrow();
        entry.report(
                ProblemCode.UNKNOWN_KEY,
                "Unknown key " + InvalidValue.quote(entry.key()) + ". The nearest known one is " + nearest + ".");
        // Read as what was meant, a mistyped key is one problem and not a missing key as well.
        if (Spelling.hint(entry.key(), List.of(nearest)).isEmpty()) {
            understood = false;
        } else {
            values.putIfAbsent(nearest, entry.at(get(nearest)));
        }
    }

    YamlItem get(String key) {
        YamlItem value = values.get(key);
        return value == null ? placing.apply(owner.missing(key)) : value;
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    /** False if something here could not be placed, which may well be why a key is missing. */
    boolean isUnderstood() {
        return understood;
    }

    Name name() {
        return get("name").name();
    }

    String description() {
        return get("description").settingOrEmpty();
    }
}

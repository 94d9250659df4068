package dev.loadstone.model.yaml;

import dev.loadstone.model.InvalidValue;
import dev.loadstone.model.Name;
import dev.loadstone.model.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A mapping whose keys the format fixes. */
final class Settings {
    private final Item owner;
    private final Map<String, Item> values = new HashMap<>();
    private final UnaryOperator<Item> placing;
    private boolean understood;

    private Settings(Item owner, List<String> known, UnaryOperator<Item> placing) {
        this.owner = owner;
        this.placing = placing;
        this.understood = owner.isMapping() || owner.isEmpty();
        List<Item> unknown = new ArrayList<>();
        for (Item written : owner.entries()) {
            Item entry = placing.apply(written);
            if (!known.contains(entry.key())) {
                unknown.add(entry);
            } else if (values.putIfAbsent(entry.key(), entry) != null) {
                entry.report("The key " + entry.key() + " is given twice.");
            }
        }
        unknown.forEach(entry -> refuse(entry, known));
    }

    /** Each setting is a part of its own, such as {@code errors.limit}. */
    static Settings of(Item mapping, String... known) {
        return new Settings(mapping, List.of(known), UnaryOperator.identity());
    }

    /** The settings make up one part, as those of {@code rules.COST} do. */
    static Settings ofOnePart(Item mapping, String... known) {
        return new Settings(mapping, List.of(known), entry -> entry.at(mapping));
    }

    static Settings ofDocument(Item document, String... known) {
        List<String> all = new ArrayList<>(List.of("kind", "name", "description", "format"));
        all.addAll(List.of(known));
        return new Settings(document, all, UnaryOperator.identity());
    }

    private void refuse(Item entry, List<String> known) {
        if (entry.key().equals("password") && known.contains("password-env")) {
            entry.report("A password does not belong in YAML. Name an environment variable with password-env,"
                    + " or type the password in the browser.");
            return;
        }
        String nearest = Spelling.nearest(entry.key(), known).orElseThrow();
        entry.report("Unknown key " + InvalidValue.quote(entry.key()) + ". The nearest known one is " + nearest + ".");
        // Read as what was meant, a mistyped key is one problem and not a missing key as well.
        if (Spelling.hint(entry.key(), List.of(nearest)).isEmpty()) {
            understood = false;
        } else {
            values.putIfAbsent(nearest, entry.at(get(nearest)));
        }
    }

    Item get(String key) {
        Item value = values.get(key);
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

package dev.loadstone.model.yaml;

import dev.loadstone.model.definition.Aggregation;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.TimeConversion;
import dev.loadstone.model.value.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rule of one target field. */
final class RuleYaml {
    /** The key that says which kind a rule is. */
    private enum Key {
        FIELD,
        CONSTANT,
        LOOKUP,
        FORMULA,
        ROUTINE,
        INITIAL,
        NO_UPDATE;

        String word() {
            return Words.of(this);
        }
    }

    private static final List<String> DERIVATIONS =
            Stream.of(Key.values()).map(Key::word).toList();
    private static final String[] KEYS = Stream.concat(DERIVATIONS.stream(), Stream.of("time", "aggregation"))
            .toArray(String[]::new);

    private RuleYaml() {}

    static Rule read(YamlItem item) {
        if (!item.isMapping()) {
            return Rule.direct(item.name());
        }
        YamlSettings settings = YamlSettings.ofOnePart(item, KEYS);
        List<Key> given =
                Stream.of(Key.values()).filter(key -> settings.has(key.word())).toList();
        if (given.size() != 1) {
            if (settings.isUnderstood()) {
                item.report(
                        ProblemCode.INVALID_YAML,
                        "A rule needs exactly one of " + String.join(", ", DERIVATIONS) + ".");
            }
            return Rule.of(new Rule.Initial());
        }
        return new Rule(
                derivation(given.get(0), settings),
                settings.get("aggregation").word(Aggregation.class).orElse(Aggregation.OVERWRITE));
    }

    private static Rule.Derivation derivation(Key key, YamlSettings settings) {
        YamlItem value = settings.get(key.word());
        TimeConversion time = settings.get("time").word(TimeConversion.class).orElse(null);
        if (time != null && key != Key.FIELD && key != Key.LOOKUP) {
            value.report(ProblemCode.NOT_ALLOWED, "time goes with field or lookup, not with " + key.word() + ".");
        }
        return switch (key) {
            case FIELD -> new Rule.Direct(value.name(), time);
            case CONSTANT -> new Rule.Constant(value.text());
            case LOOKUP -> fromLookup(value, time);
            case FORMULA -> new Rule.Formula(value.text());
            case ROUTINE -> new Rule.Routine(value.text());
            case INITIAL -> flagged(key, value, new Rule.Initial());
            case NO_UPDATE -> flagged(key, value, new Rule.NoUpdate());
        };
    }

    private static Rule.Derivation flagged(Key key, YamlItem flag, Rule.Derivation derivation) {
        if (flag.isEmpty() || !flag.truth().orElse(true)) {
            flag.report(ProblemCode.INVALID_VALUE, "Write " + key.word() + ": true, or give the field another rule.");
        }
        return derivation;
    }

    private static Rule.Derivation fromLookup(YamlItem value, @Nullable TimeConversion time) {
        String text = value.text();
        int dot = text.indexOf('.');
        if (dot >= 0) {
            return new Rule.FromLookup(Name.of(text.substring(0, dot)), Name.of(text.substring(dot + 1)), time);
        }
        if (value.isScalar()) {
            value.report(
                    ProblemCode.INVALID_VALUE, "Expected LOOKUP.FIELD, but found " + InvalidValue.quote(text) + ".");
        }
        return new Rule.Initial();
    }

    static void write(YamlBlock rules, String field, Rule rule) {
        Rule.Derivation derivation = rule.derivation();
        if (derivation instanceof Rule.Direct direct && rule.equals(Rule.direct(direct.field()))) {
            rules.putText(field, direct.field());
            return;
        }
        YamlBlock settings = new YamlBlock();
        boolean hasCode = switch (derivation) {
            case Rule.Routine ignored -> true;
            case Rule.Formula formula -> formula.code().contains("\n");
            case Rule.Copy ignored -> false;
            case Rule.Constant ignored -> false;
            case Rule.Initial ignored -> false;
            case Rule.NoUpdate ignored -> false;
        };
        switch (derivation) {
            case Rule.Direct direct ->
                settings.putText(Key.FIELD.word(), direct.field()).putWord("time", direct.time(), null);
            case Rule.Constant constant -> settings.putText(Key.CONSTANT.word(), constant.text());
            case Rule.FromLookup lookup ->
                settings.putText(Key.LOOKUP.word(), lookup.lookup() + "." + lookup.field())
                        .putWord("time", lookup.time(), null);
            case Rule.Formula formula -> {
                if (hasCode) {
                    settings.putCode(Key.FORMULA.word(), formula.code());
                } else {
                    settings.putText(Key.FORMULA.word(), formula.code());
                }
            }
            case Rule.Routine routine -> settings.putCode(Key.ROUTINE.word(), routine.code());
            case Rule.Initial ignored -> settings.put(Key.INITIAL.word(), "true");
            case Rule.NoUpdate ignored -> settings.put(Key.NO_UPDATE.word(), "true");
        }
        settings.putWord("aggregation", rule.aggregation(), Aggregation.OVERWRITE);
        if (hasCode) {
            rules.putBlock(field, settings);
        } else {
            rules.put(field, settings.inline());
        }
    }
}

package dev.loadstone.model.yaml;

import dev.loadstone.model.definition.Aggregation;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.TimeConversion;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rule of one target field. */
final class RuleYaml {
    private static final List<String> DERIVATIONS =
            List.of("field", "constant", "lookup", "formula", "routine", "initial", "no-update");
    private static final String[] KEYS = Stream.concat(DERIVATIONS.stream(), Stream.of("time", "aggregation"))
            .toArray(String[]::new);

    private RuleYaml() {}

    static Rule read(YamlItem item) {
        if (!item.isMapping()) {
            return Rule.direct(item.name());
        }
        YamlSettings settings = YamlSettings.ofOnePart(item, KEYS);
        List<String> given = DERIVATIONS.stream().filter(settings::has).toList();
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

    private static Rule.Derivation derivation(String key, YamlSettings settings) {
        YamlItem value = settings.get(key);
        TimeConversion time = settings.get("time").word(TimeConversion.class).orElse(null);
        if (time != null && !key.equals("field") && !key.equals("lookup")) {
            value.report(ProblemCode.NOT_ALLOWED, "time goes with field or lookup, not with " + key + ".");
        }
        return switch (key) {
            case "field" -> new Rule.Direct(value.name(), time);
            case "constant" -> new Rule.Constant(value.text());
            case "lookup" -> fromLookup(value, time);
            case "formula" -> new Rule.Formula(value.text());
            case "routine" -> new Rule.Routine(value.text());
            default -> {
                if (value.isEmpty() || !value.truth().orElse(true)) {
                    value.report(ProblemCode.INVALID_VALUE, "Write " + key + ": true, or give the field another rule.");
                }
                yield key.equals("initial") ? new Rule.Initial() : new Rule.NoUpdate();
            }
        };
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
            case Rule.Direct direct -> settings.putText("field", direct.field()).putWord("time", direct.time(), null);
            case Rule.Constant constant -> settings.putText("constant", constant.text());
            case Rule.FromLookup lookup ->
                settings.putText("lookup", lookup.lookup() + "." + lookup.field())
                        .putWord("time", lookup.time(), null);
            case Rule.Formula formula -> {
                if (hasCode) {
                    settings.putCode("formula", formula.code());
                } else {
                    settings.putText("formula", formula.code());
                }
            }
            case Rule.Routine routine -> settings.putCode("routine", routine.code());
            case Rule.Initial ignored -> settings.put("initial", "true");
            case Rule.NoUpdate ignored -> settings.put("no-update", "true");
        }
        settings.putWord("aggregation", rule.aggregation(), Aggregation.OVERWRITE);
        if (hasCode) {
            rules.putBlock(field, settings);
        } else {
            rules.put(field, settings.inline());
        }
    }
}

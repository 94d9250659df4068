package dev.loadstone.model.yaml;

import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.LookupDefinition.Latest;
import dev.loadstone.model.definition.LookupDefinition.OnMiss;
import dev.loadstone.model.definition.LookupDefinition.Strategy;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/** Documents of {@code kind: transformation}. */
final class TransformationYaml {
    private static final String[] KEYS = Stream.concat(
                    Stream.of("source", "target", "lookups", "rules", "groups", "tests"),
                    Arrays.stream(RoutineKind.values()).map(Words::of))
            .toArray(String[]::new);

    private TransformationYaml() {}

    static TransformationDefinition read(YamlItem document) {
        YamlSettings settings = YamlSettings.ofDocument(document, KEYS);
        Map<RoutineKind, String> routines = new EnumMap<>(RoutineKind.class);
        for (RoutineKind routine : RoutineKind.values()) {
            routines.put(routine, settings.get(Words.of(routine)).settingOrEmpty());
        }
        return new TransformationDefinition(
                settings.name(),
                settings.description(),
                settings.get("source").name(),
                settings.get("target").name(),
                settings.get("lookups").byName(TransformationYaml::lookup),
                settings.get("rules").byName(RuleYaml::read),
                settings.get("groups").byName(group -> group.byName(RuleYaml::read)),
                routines,
                settings.get("tests").byName(TestYaml::read));
    }

    private static LookupDefinition lookup(YamlItem item) {
        YamlSettings settings =
                YamlSettings.ofOnePart(item, "store", "match", "where", "key-date", "latest", "on-miss", "strategy");
        Map<Name, Name> latest = settings.get("latest").byName(YamlItem::name);
        if (latest.size() > 1) {
            item.report(ProblemCode.INVALID_YAML, "latest takes one pair of a store field and a source field.");
        }
        return new LookupDefinition(
                settings.get("store").name(),
                settings.get("match").byName(YamlItem::name),
                settings.get("where").byName(SelectionYaml::read),
                settings.get("key-date").optionalName(),
                latest.entrySet().stream()
                        .findFirst()
                        .map(pair -> new Latest(pair.getKey(), pair.getValue()))
                        .orElse(null),
                settings.get("on-miss").word(OnMiss.class).orElse(OnMiss.INITIAL),
                settings.get("strategy").word(Strategy.class).orElse(Strategy.AUTO));
    }

    static void write(TransformationDefinition transformation, YamlBlock document) {
        document.putText("source", transformation.source())
                .putText("target", transformation.target())
                .putEach("lookups", transformation.lookups(), TransformationYaml::write)
                .putEach("rules", transformation.rules(), RuleYaml::write)
                .putEach(
                        "groups",
                        transformation.groups(),
                        (groups, name, rules) -> groups.putBlock(name, YamlBlock.of(rules, RuleYaml::write)));
        transformation.routines().forEach((routine, code) -> document.putCode(Words.of(routine), code));
        document.putEach("tests", transformation.tests(), TestYaml::write);
    }

    private static void write(YamlBlock lookups, String name, LookupDefinition lookup) {
        YamlBlock settings = new YamlBlock().putText("store", lookup.store());
        if (!lookup.match().isEmpty()) {
            settings.put(
                    "match", YamlBlock.of(lookup.match(), YamlBlock::putText).inline());
        }
        settings.putEach(
                        "where",
                        lookup.where(),
                        (where, field, selection) -> where.put(field, SelectionYaml.write(selection)))
                .putText("key-date", lookup.keyDate());
        Latest latest = lookup.latest();
        if (latest != null) {
            settings.put(
                    "latest",
                    new YamlBlock()
                            .putText(InlineValues.name(latest.storeField()), latest.sourceField())
                            .inline());
        }
        settings.putWord("on-miss", lookup.onMiss(), OnMiss.INITIAL)
                .putWord("strategy", lookup.strategy(), Strategy.AUTO);
        lookups.putBlock(name, settings);
    }
}

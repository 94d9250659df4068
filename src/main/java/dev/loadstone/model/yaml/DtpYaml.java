package dev.loadstone.model.yaml;

import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.DtpDefinition.BeforeImages;
import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.definition.DtpDefinition.Engine;
import dev.loadstone.model.definition.DtpDefinition.ErrorHandling;
import dev.loadstone.model.definition.DtpDefinition.Filter;
import dev.loadstone.model.definition.DtpDefinition.FixedFilter;
import dev.loadstone.model.definition.DtpDefinition.Mode;
import dev.loadstone.model.definition.DtpDefinition.Repeat;
import dev.loadstone.model.definition.DtpDefinition.RoutineFilter;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Selection;
import java.util.Set;

/** Documents of {@code kind: dtp}. */
final class DtpYaml {
    private DtpYaml() {}

    static DtpDefinition read(YamlItem document) {
        YamlSettings settings = YamlSettings.ofDocument(
                document,
                "transformation",
                "mode",
                "package-size",
                "workers",
                "filter",
                "semantic-key",
                "errors",
                "buffering",
                "engine",
                "repeat",
                "before-images");
        YamlSettings errors = YamlSettings.of(settings.get("errors"), "handling", "limit");
        return new DtpDefinition(
                settings.name(),
                settings.description(),
                settings.get("transformation").name(),
                settings.get("mode").word(Mode.class).orElse(Mode.DELTA),
                settings.get("package-size").integer().orElse(DtpDefinition.DEFAULT_PACKAGE_SIZE),
                settings.get("workers").integer().orElse(DtpDefinition.DEFAULT_WORKERS),
                settings.get("filter").byName(DtpYaml::filter),
                settings.get("semantic-key").names(),
                errors.get("handling").word(ErrorHandling.class).orElse(ErrorHandling.STOP),
                errors.get("limit").integer().orElse(DtpDefinition.DEFAULT_ERROR_LIMIT),
                settings.get("buffering").word(Buffering.class).orElse(Buffering.AUTO),
                settings.get("engine").word(Engine.class).orElse(Engine.EMBEDDED),
                settings.get("repeat").word(Repeat.class).orElse(Repeat.REFUSE),
                settings.get("before-images").word(BeforeImages.class).orElse(BeforeImages.EXACT));
    }

    private static Filter filter(YamlItem item) {
        if (!item.isMapping()) {
            return new FixedFilter(SelectionYaml.read(item));
        }
        if (item.entries().stream()
                .anyMatch(entry -> Set.of("from", "to", "pattern", "not").contains(entry.key()))) {
            item.report(
                    ProblemCode.INVALID_YAML,
                    "A selection is a list. Put the entry in brackets, such as [{from: A, to: B}].");
            return new FixedFilter(Selection.of());
        }
        return new RoutineFilter(
                YamlSettings.ofOnePart(item, "routine").get("routine").text());
    }

    static void write(DtpDefinition dtp, YamlBlock document) {
        document.putText("transformation", dtp.transformation())
                .putWord("mode", dtp.mode(), Mode.DELTA)
                .putWord("repeat", dtp.repeat(), Repeat.REFUSE)
                .putWord("before-images", dtp.beforeImages(), BeforeImages.EXACT)
                .putNumber("package-size", dtp.packageSize(), DtpDefinition.DEFAULT_PACKAGE_SIZE)
                .putNumber("workers", dtp.workers(), DtpDefinition.DEFAULT_WORKERS)
                .putEach("filter", dtp.filter(), DtpYaml::write)
                .putNames("semantic-key", dtp.semanticKey());
        YamlBlock errors = new YamlBlock()
                .putWord("handling", dtp.errorHandling(), ErrorHandling.STOP)
                .putNumber("limit", dtp.errorLimit(), DtpDefinition.DEFAULT_ERROR_LIMIT);
        if (!errors.isEmpty()) {
            document.put("errors", errors.inline());
        }
        document.putWord("buffering", dtp.buffering(), Buffering.AUTO).putWord("engine", dtp.engine(), Engine.EMBEDDED);
    }

    private static void write(YamlBlock filters, String field, Filter filter) {
        switch (filter) {
            case RoutineFilter routine -> filters.putBlock(field, new YamlBlock().putCode("routine", routine.code()));
            case FixedFilter fixed -> filters.put(field, SelectionYaml.write(fixed.selection()));
        }
    }
}

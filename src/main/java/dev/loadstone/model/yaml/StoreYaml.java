package dev.loadstone.model.yaml;

import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreDefinition.Part;
import dev.loadstone.model.definition.StoreDefinition.Partitions;
import dev.loadstone.model.definition.StoreDefinition.SecondaryIndex;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Words;
import org.jspecify.annotations.Nullable;

/** Documents of {@code kind: store}. */
final class StoreYaml {
    private static final String OTHERS = "others";

    private StoreYaml() {}

    static StoreDefinition read(YamlItem document) {
        YamlSettings settings = YamlSettings.ofDocument(
                document, "type", "key", "fields", "time-dependent", "of", "indexes", "partitions");
        YamlItem type = settings.get("type");
        if (type.isEmpty()) {
            type.report(ProblemCode.MISSING, "A store needs a type: standard, write-optimized, cube, master or union.");
        }
        return new StoreDefinition(
                settings.name(),
                settings.description(),
                type.word(StoreType.class).orElse(settings.has("of") ? StoreType.UNION : StoreType.WRITE_OPTIMIZED),
                settings.get("key").names(),
                FieldsYaml.read(settings.get("fields")),
                settings.get("time-dependent").names(),
                settings.get("of").names(),
                settings.get("indexes").byName(StoreYaml::index),
                partitions(settings.get("partitions")));
    }

    private static SecondaryIndex index(YamlItem item) {
        YamlSettings settings = YamlSettings.ofOnePart(item, "fields", "unique");
        return new SecondaryIndex(
                settings.get("fields").names(), settings.get("unique").truth().orElse(false));
    }

    private static @Nullable Partitions partitions(YamlItem item) {
        if (item.isEmpty()) {
            return null;
        }
        YamlSettings settings = YamlSettings.of(item, "field", "parts");
        return new Partitions(
                settings.get("field").name(), settings.get("parts").byName(StoreYaml::part));
    }

    private static Part part(YamlItem item) {
        if (!item.isScalar()) {
            return new Part(SelectionYaml.read(item));
        }
        if (item.text().equalsIgnoreCase(OTHERS)) {
            return Part.OTHERS;
        }
        item.report(
                ProblemCode.INVALID_YAML,
                "Expected a list of values and ranges, or the word others, but found " + InvalidValue.quote(item.text())
                        + ".");
        return new Part(Selection.of());
    }

    static void write(StoreDefinition store, YamlBlock document) {
        document.put("type", Words.of(store.type()))
                .putNames("of", store.members())
                .putNames("key", store.key());
        FieldsYaml.write(store.fields(), document);
        document.putNames("time-dependent", store.timeDependent())
                .putEach("indexes", store.indexes(), StoreYaml::write);
        Partitions partitions = store.partitions();
        if (partitions != null) {
            document.putBlock(
                    "partitions",
                    new YamlBlock()
                            .putText("field", partitions.field())
                            .putEach("parts", partitions.parts(), StoreYaml::write));
        }
    }

    private static void write(YamlBlock indexes, String name, SecondaryIndex index) {
        YamlBlock settings = new YamlBlock().put("fields", InlineValues.names(index.fields()));
        indexes.put(name, (index.unique() ? settings.put("unique", "true") : settings).inline());
    }

    private static void write(YamlBlock parts, String name, Part part) {
        parts.put(name, part.selection() == null ? OTHERS : SelectionYaml.write(part.selection()));
    }
}

package dev.loadstone.model.yaml;

import dev.loadstone.model.definition.ChainDefinition;

/** Documents of {@code kind: chain}. */
final class ChainYaml {
    private ChainYaml() {}

    static ChainDefinition read(YamlItem document) {
        YamlSettings settings =
                YamlSettings.ofDocument(document, "loads", "after", "schedule", "deadline", "time-zone");
        return new ChainDefinition(
                settings.name(),
                settings.description(),
                settings.get("loads").names(),
                settings.get("after").byName(YamlItem::names),
                settings.get("schedule").setting(),
                settings.get("deadline").parsed(ChainDefinition::parseDeadline).orElse(null),
                settings.get("time-zone").parsed(ChainDefinition::parseZone).orElse(null));
    }

    static void write(ChainDefinition chain, YamlBlock document) {
        document.putNames("loads", chain.loads())
                .putEach("after", chain.after(), (block, load, earlier) -> block.put(load, InlineValues.names(earlier)))
                .putText("schedule", chain.schedule())
                .putText("deadline", chain.deadline())
                .putText("time-zone", chain.timeZone());
    }
}

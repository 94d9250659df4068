package dev.loadstone.model.yaml;

import dev.loadstone.model.ChainDefinition;
import dev.loadstone.model.InvalidValue;
import dev.loadstone.model.KeptTest;
import dev.loadstone.model.Name;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;

/** The entries of a transformation's {@code tests}. */
final class TestYaml {
    private TestYaml() {}

    static KeptTest read(Item item) {
        Settings settings = Settings.ofOnePart(item, "at", "time-zone", "input", "stores", "expected", "errors");
        return new KeptTest(
                settings.get("at")
                        .parsed(TestYaml::time)
                        .orElse(KeptTest.DEFAULT_TIME)
                        .atZone(settings.get("time-zone")
                                .parsed(ChainDefinition::parseZone)
                                .orElse(KeptTest.DEFAULT_ZONE)),
                rows(settings.get("input")),
                settings.get("stores").byName(TestYaml::rows),
                rows(settings.get("expected")),
                settings.get("errors").elements().stream()
                        .flatMap(record -> record.integer().stream())
                        .toList());
    }

    private static LocalDateTime time(String text) {
        try {
            return LocalDateTime.parse(text);
        } catch (DateTimeParseException invalid) {
            throw new InvalidValue(text, "is no date and time such as 2024-01-31T13:05:00");
        }
    }

    private static List<Map<Name, String>> rows(Item list) {
        return list.elements().stream().map(row -> row.byName(Item::text)).toList();
    }

    static void write(Block tests, String name, KeptTest test) {
        Block settings = new Block();
        if (!test.at().toLocalDateTime().equals(KeptTest.DEFAULT_TIME)) {
            settings.putText("at", DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(test.at()));
        }
        if (!test.at().getZone().equals(KeptTest.DEFAULT_ZONE)) {
            settings.putText("time-zone", test.at().getZone().getId());
        }
        putRows(settings, "input", test.input());
        settings.putEach("stores", test.stores(), TestYaml::putRows);
        putRows(settings, "expected", test.expected());
        if (!test.errors().isEmpty()) {
            settings.put(
                    "errors",
                    Flow.list(test.errors().stream().map(String::valueOf).toList()));
        }
        tests.putBlock(name, settings);
    }

    private static void putRows(Block block, String key, List<Map<Name, String>> rows) {
        block.putList(
                key,
                rows.stream().map(row -> Block.of(row, Block::putText).inline()).toList());
    }
}

package dev.loadstone.model.yaml;

import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.KeptTest;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;

/** The entries of a transformation's {@code tests}. */
final class TestYaml {
    private TestYaml() {}

    static KeptTest read(YamlItem item) {
        YamlSettings settings =
                YamlSettings.ofOnePart(item, "at", "time-zone", "input", "stores", "expected", "errors");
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

    private static List<Map<Name, String>> rows(YamlItem list) {
        return list.elements().stream().map(row -> row.byName(YamlItem::text)).toList();
    }

    static void write(YamlBlock tests, String name, KeptTest test) {
        YamlBlock settings = new YamlBlock();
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
                    InlineValues.list(
                            test.errors().stream().map(String::valueOf).toList()));
        }
        tests.putBlock(name, settings);
    }

    private static void putRows(YamlBlock block, String key, List<Map<Name, String>> rows) {
        block.putList(
                key,
                rows.stream()
                        .map(row -> YamlBlock.of(row, YamlBlock::putText).inline())
                        .toList());
    }
}

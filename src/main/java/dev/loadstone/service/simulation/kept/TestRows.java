package dev.loadstone.service.simulation.kept;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Values;
import dev.loadstone.service.simulation.FieldNames;
import dev.loadstone.service.simulation.PackageResult;
import dev.loadstone.service.simulation.StepRow;
import dev.loadstone.service.simulation.StepRows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Rows between the engine's form and a test's. */
final class TestRows {
    private TestRows() {}

    static Map<String, String> byId(Map<Name, String> row) {
        Map<String, String> texts = new LinkedHashMap<>();
        row.forEach((field, text) -> texts.put(field.toString(), text));
        return texts;
    }

    static Map<Name, String> byName(List<Field> fields, Map<String, String> texts) {
        Map<Name, String> row = new LinkedHashMap<>();
        fields.forEach(
                field -> row.put(field.name(), texts.getOrDefault(field.name().id(), "")));
        return row;
    }

    /** Without the initial values, which a test takes for granted. */
    static Map<Name, String> brief(List<Field> fields, Map<String, String> texts) {
        Map<Name, String> row = byName(fields, texts);
        fields.forEach(field -> row.remove(
                field.name(), Values.format(field.type(), field.type().initialValue())));
        return row;
    }

    static List<Row> parse(StoreDefinition store, List<Map<Name, String>> rows) {
        RowType type = RowType.of(store.storedFields());
        List<Row> parsed = new ArrayList<>();
        for (Map<Name, String> row : rows) {
            Map<String, String> texts = new HashMap<>();
            row.forEach((name, text) -> texts.put(
                    FieldNames.require(store.storedFields(), name, store.name().toString())
                            .name()
                            .id(),
                    text));
            parsed.add(type.parse(texts));
        }
        return parsed;
    }

    /** What the package gives its target, in source order. */
    static List<StepRow> written(PackageResult result) {
        return result.step(PackageStep.WRITE).map(StepRows::rows).orElse(List.of());
    }

    static List<Integer> errors(PackageResult result) {
        return result.errors().stream().map(error -> error.message().record()).toList();
    }
}

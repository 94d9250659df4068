package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Storage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Lets the rows of a buffer share one object for each value of an attribute with few values, such as a country. Those
 * few stay in the processor's cache while a load checks and writes them for row after row.
 */
final class RepeatedTexts {
    private static final int MOST_VALUES = 5_000;

    /** By slot. A slot that turns out to have many values is dropped. */
    private final Map<Integer, Map<String, String>> values = new HashMap<>();

    RepeatedTexts(List<Field> fields) {
        for (int slot = 0; slot < fields.size(); slot++) {
            if (fields.get(slot).type().storage() == Storage.TEXT) {
                values.put(slot, new HashMap<>());
            }
        }
    }

    void share(Row row) {
        values.forEach((slot, known) -> row.setText(slot, known.computeIfAbsent(row.text(slot), first -> first)));
        values.values().removeIf(known -> known.size() > MOST_VALUES);
    }
}

package dev.loadstone.data.store.schema;

import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.data.store.table.Partitioning;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Says what a change would do to a store that holds rows. */
record ChangePreview(StoreChange change) {

    static String rows(long count) {
        return String.format(Locale.ROOT, count == 1 ? "%,d row" : "%,d rows", count);
    }

    List<String> sentences(Connection connection) throws SQLException {
        StoreDefinition before = change.before();
        long rows = before.type() == StoreType.UNION
                ? 0
                : new StoreContent(Model.EMPTY, before).count(connection, Map.of());
        if (rows == 0) {
            return List.of();
        }
        List<String> sentences = new ArrayList<>();
        sentences.add((change.rewrites()
                        ? "%s keeps its %s. They are copied into a new table, and reports wait until that is done."
                        : "%s keeps its %s where they are.")
                .formatted(before.name(), rows(rows)));
        describeFields(sentences);
        if (change.changesKey() && !change.after().key().isEmpty()) {
            sentences.add("The key becomes "
                    + StoreTables.join(new StoreTables(change.after()).rowKey(), Name::toString) + ".");
        }
        if (change.repartitions()) {
            sentences.add(Partitioning.of(change.after())
                    .map(parts -> "The rows move into the partitions " + StoreTables.join(parts.parts(), Name::toString)
                            + ".")
                    .orElse("The partitions are merged into one table."));
        }
        describeIndexes(sentences);
        return sentences;
    }

    private void describeFields(List<String> sentences) {
        for (Field field : change.added()) {
            boolean endOfTime = change.after().isTimeDependent() && field.name().equals(Field.DATETO);
            sentences.add(
                    field.name() + " is added, and is " + (endOfTime ? "9999-12-31" : "initial") + " in these rows.");
        }
        change.removed().forEach(field -> sentences.add(field.name() + " is removed; no row has a value in it."));
        for (Field field : change.retyped()) {
            sentences.add("%s changes from %s to %s; every value fits."
                    .formatted(field.name(), change.old(field).orElseThrow().type(), field.type()));
        }
    }

    private void describeIndexes(List<String> sentences) {
        change.after().indexes().forEach((name, index) -> {
            if (!index.equals(change.before().indexes().get(name))) {
                sentences.add("The index " + name + " is built.");
            }
        });
        change.before().indexes().keySet().stream()
                .filter(name -> !change.after().indexes().containsKey(name))
                .forEach(name -> sentences.add("The index " + name + " is dropped."));
    }
}

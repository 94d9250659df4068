package dev.loadstone.data.store.write;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowBytes;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.sql.CopyWriter;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.sql.TupleBuffer;
import dev.loadstone.data.store.table.DayNumber;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.data.store.write.KeyIntervals.Interval;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Values;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes the {@link PublicationImages} of a load into time-dependent master data. One sorted query streams each key's stored and
 * loaded rows through a {@link KeyIntervals}. In SQL, a key with many rows that are "valid from" some day would take the
 * square of their number.
 */
final class IntervalActivation {
    private static final long BATCH_BYTES = 8 << 20;

    private final StoreTables tables;
    private final List<Field> fields;
    private final List<FieldUpdate> updates = new ArrayList<>();
    private final boolean[] dependsOnTime;
    private final boolean replacing;
    private final int batchRows;
    private final List<Image> pending = new ArrayList<>();
    private long position;

    private record Image(long position, String mode, Interval interval) {}

    IntervalActivation(StoreDefinition store, List<FieldUpdate> updates, boolean replacing) {
        tables = new StoreTables(store);
        fields = store.fields();
        this.replacing = replacing;
        batchRows = (int) Math.max(1, BATCH_BYTES / RowBytes.declared(fields));
        dependsOnTime = new boolean[fields.size()];
        for (int slot = 0; slot < fields.size(); slot++) {
            dependsOnTime[slot] =
                    store.timeDependent().contains(fields.get(slot).name());
            this.updates.add(tables.isKey(fields.get(slot)) ? FieldUpdate.OVERWRITE : updates.get(slot));
        }
    }

    void writeImages(Connection connection, String inbound) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(query(inbound))) {
            // With a fetch size the rows come through a cursor, and the connection is free between its batches.
            statement.setFetchSize(batchRows);
            try (ResultSet rows = statement.executeQuery()) {
                boolean more = rows.next();
                while (more) {
                    more = activateKey(rows);
                    if (!more || pending.size() >= batchRows) {
                        flush(connection);
                    }
                }
            }
        }
    }

    private String query(String inbound) {
        String key = Sql.columns(tables.store().key());
        return """
                SELECT dense_rank() OVER (ORDER BY %1$s), "$position" IS NULL, %2$s
                FROM (SELECT "$position", %3$s FROM %4$s
                      UNION ALL
                      SELECT NULL, %3$s FROM %5$s WHERE (%1$s) IN (SELECT %1$s FROM %4$s)) both_sides
                ORDER BY %1$s, "$position" NULLS FIRST""".formatted(
                key,
                StoreTables.join(
                        tables.store().storedFields(), field -> Sql.column(field.name()) + "::text AS \"$text\""),
                tables.columns(),
                inbound,
                tables.rows());
    }

    /** Takes the rows of one key, and tells whether another follows. */
    private boolean activateKey(ResultSet rows) throws SQLException {
        long key = rows.getLong(1);
        KeyIntervals timeline = new KeyIntervals(fields, updates, dependsOnTime);
        Map<Long, Interval> stored = new TreeMap<>();
        boolean more;
        do {
            Interval interval = read(rows);
            if (rows.getBoolean(2)) {
                stored.put(interval.from(), interval);
                if (!replacing) {
                    timeline.addStored(interval);
                }
            } else {
                boolean open = interval.to() == DayNumber.of(FieldType.INITIAL_DATE);
                timeline.load(
                        open
                                ? new Interval(interval.from(), DayNumber.of(Dates.LAST_DATE), interval.values())
                                : interval);
            }
            more = rows.next();
        } while (more && rows.getLong(1) == key);
        compare(stored, timeline.intervals());
        return more;
    }

    private void compare(Map<Long, Interval> stored, List<Interval> result) {
        for (Interval after : result) {
            Interval before = stored.remove(after.from());
            position++;
            if (before == null || before.equals(after)) {
                pending.add(new Image(position, before == null ? "N" : "U", after));
            } else {
                pending.add(new Image(position, "X", before));
                pending.add(new Image(position, "", after));
            }
        }
        stored.values().forEach(gone -> pending.add(new Image(++position, "R", gone)));
    }

    private Interval read(ResultSet row) throws SQLException {
        int column = 3;
        List<@Nullable Object> values = new ArrayList<>(fields.size());
        for (Field field : fields) {
            String text = row.getString(column++);
            values.add(text == null ? null : parse(field.type(), text));
        }
        return new Interval(
                DayNumber.of(date(row.getString(column))), DayNumber.of(date(row.getString(column + 1))), values);
    }

    private static Object parse(FieldType type, String text) {
        return switch (type.kind()) {
            case CHAR, NUMC, STRING -> text;
            case DATE -> date(text);
            case INT, INT8, DEC, FLOAT, TIME -> Values.parse(type, text);
        };
    }

    private static String date(String text) {
        return text.equals("-infinity") ? FieldType.INITIAL_DATE : Dates.parseDate(text);
    }

    private void flush(Connection connection) throws SQLException {
        List<Field> stored = tables.store().storedFields();
        FieldType[] types = stored.stream().map(Field::type).toArray(FieldType[]::new);
        Row row = RowType.of(stored).newRow();
        try (CopyWriter writer = new CopyWriter(connection, PublicationImages.TABLE)) {
            for (Image image : pending) {
                for (int slot = 0; slot < fields.size(); slot++) {
                    row.set(
                            slot,
                            Objects.requireNonNull(image.interval().values().get(slot)));
                }
                row.setText(fields.size(), DayNumber.toDate(image.interval().from()));
                row.setText(fields.size() + 1, DayNumber.toDate(image.interval().to()));
                TupleBuffer tuple = writer.beginTuple(types.length + 2);
                tuple.int64(image.position());
                tuple.text(image.mode());
                tuple.values(row, types);
            }
            writer.finish();
        }
        pending.clear();
    }
}

package dev.loadstone.model.check;

import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether PostgreSQL can hold every row that a store's fields allow. A row must fit a page, and an index entry a third
 * of one. Values of more than 24 bytes can be moved out of a row, but not out of an index entry.
 */
public final class StoreWidth {
    private static final int MAX_ROW_BYTES = 8160;
    private static final int MAX_ENTRY_BYTES = 2696;
    private static final int MAX_COLUMNS = 1600;
    private static final int MAX_INLINE_BYTES = 24;
    private static final int HEADER_BYTES = 23;
    private static final int OWN_COLUMNS = 3;
    private static final int CONTRIBUTION_COLUMNS = 5;

    /** Lengths count UTF-16 units, and each takes up to this much of UTF-8. */
    private static final int BYTES_PER_CHARACTER = 3;

    private record Column(int bytes, int alignment) {}

    private StoreWidth() {}

    /** A store that is too wide already can still be changed, as long as it gets no wider. */
    static void check(@Nullable StoreDefinition active, StoreDefinition store, ProblemReport report) {
        int bytes = widestRowBytes(store);
        if (bytes > MAX_ROW_BYTES && (active == null || bytes > widestRowBytes(active))) {
            report.add(
                    ProblemCode.LIMIT_EXCEEDED,
                    Place.FIELDS,
                    "A full row takes " + bytes + " bytes, but PostgreSQL holds " + MAX_ROW_BYTES
                            + ". Shorten or remove fields, or move some to a second store with the same key.");
        }
        Map<Place, Integer> earlier = active == null ? Map.of() : entryBytes(active);
        entryBytes(store).forEach((where, entry) -> {
            if (entry > Math.max(MAX_ENTRY_BYTES, earlier.getOrDefault(where, 0))) {
                report.add(
                        ProblemCode.LIMIT_EXCEEDED,
                        where,
                        "These fields can take " + entry + " bytes, but an index of PostgreSQL holds " + MAX_ENTRY_BYTES
                                + ". Shorten them, or use fewer.");
            }
        });
    }

    /** Whether the rows also fit a table from which columns were dropped, since those go on taking room. */
    public static boolean fitsBeside(StoreDefinition store, int droppedColumns) {
        return store.storedFields().size() + OWN_COLUMNS + droppedColumns <= MAX_COLUMNS
                && rowBytes(store, droppedColumns) <= Math.max(MAX_ROW_BYTES, rowBytes(store, 0));
    }

    private static int widestRowBytes(StoreDefinition store) {
        return Math.max(rowBytes(store, 0), contributionBytes(store));
    }

    // A contribution has its source key, a letter and three numbers. The last is NULL until the row is retired, and a
    // retired row has a bitmap only if one of its fields is NULL. The table never keeps dropped columns.
    private static int contributionBytes(StoreDefinition store) {
        List<Column> columns = columnsOf(store);
        int own = roundUp(MAX_INLINE_BYTES + 1, Long.BYTES) + 3 * Long.BYTES;
        int bitmap = (columns.size() + CONTRIBUTION_COLUMNS + 7) / 8;
        int withNull = roundUp(HEADER_BYTES + bitmap, Long.BYTES) - Math.min(Long.BYTES, smallest(columns));
        return withNull + own + bytesInAnyOrder(columns);
    }

    private static List<Column> columnsOf(StoreDefinition store) {
        return store.storedFields().stream().map(field -> inRow(field.type())).toList();
    }

    private static int smallest(List<Column> columns) {
        return columns.stream().mapToInt(Column::bytes).min().orElse(0);
    }

    // A row that has a NULL gets a bit for each column. The history has three columns of its own, an inbound table two.
    private static int rowBytes(StoreDefinition store, int droppedColumns) {
        List<Column> columns = columnsOf(store);
        int bitmap = (columns.size() + OWN_COLUMNS + droppedColumns + 7) / 8;
        int history = roundUp(HEADER_BYTES + (droppedColumns > 0 ? bitmap : 0), Long.BYTES) + OWN_COLUMNS * Long.BYTES;
        int inbound = roundUp(HEADER_BYTES + bitmap, Long.BYTES) + 2 * Long.BYTES - smallest(columns);
        return Math.max(history, inbound) + bytesInAnyOrder(columns);
    }

    private static Map<Place, Integer> entryBytes(StoreDefinition store) {
        Map<Place, Integer> entries = new LinkedHashMap<>();
        if (store.type().overwrites()) {
            entries.put(
                    Place.KEY,
                    entryBytes(
                            store,
                            Stream.concat(
                                    store.key().stream(),
                                    Stream.of(Field.DATEFROM).filter(date -> store.isTimeDependent()))));
        }
        store.indexes()
                .forEach((name, index) ->
                        entries.put(Place.INDEXES.child(name), entryBytes(store, index.fields().stream())));
        return entries;
    }

    private static int entryBytes(StoreDefinition store, Stream<Name> names) {
        return bytesInAnyOrder(names.flatMap(name -> Field.find(store.storedFields(), name).stream())
                .map(field -> whole(field.type()))
                .toList());
    }

    // Added fields come last in the table, wherever the model has them. Each sum is a bound for the padding.
    private static int bytesInAnyOrder(List<Column> columns) {
        int alignment = columns.stream().mapToInt(Column::alignment).max().orElse(1);
        return Math.min(
                columns.stream()
                        .mapToInt(column -> column.bytes() + column.alignment() - 1)
                        .sum(),
                columns.stream()
                        .mapToInt(column -> roundUp(column.bytes(), alignment))
                        .sum());
    }

    private static Column inRow(FieldType type) {
        Column whole = whole(type);
        return type.kind() == FieldType.Kind.STRING || whole.bytes() > MAX_INLINE_BYTES
                ? new Column(MAX_INLINE_BYTES, Integer.BYTES)
                : whole;
    }

    // A decimal takes two bytes for each four digits on either side of its point. A string has no length to go by.
    private static Column whole(FieldType type) {
        return switch (type.kind()) {
            case INT, DATE -> new Column(Integer.BYTES, Integer.BYTES);
            case INT8, FLOAT, TIME -> new Column(Long.BYTES, Long.BYTES);
            case DEC -> variable(2 + (roundUp(type.length() - type.scale(), 4) + roundUp(type.scale(), 4)) / 2);
            case NUMC -> variable(type.length());
            case CHAR, STRING -> variable(type.length() * BYTES_PER_CHARACTER);
        };
    }

    private static Column variable(int bytes) {
        return bytes < Byte.MAX_VALUE ? new Column(1 + bytes, 1) : new Column(Integer.BYTES + bytes, Integer.BYTES);
    }

    private static int roundUp(int number, int multiple) {
        return (number + multiple - 1) / multiple * multiple;
    }
}

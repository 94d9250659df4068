package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.engine.lookup.sql.Literals;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A query whose rows are wanted by key: for all keys, for some, or for one. Equal reads give equal rows.
 *
 * @param columns SQL, one per field
 * @param keySlots the key's places among the columns, those first that an index is likely to start with
 * @param grouping GROUP BY and HAVING, or empty
 * @param order the items of ORDER BY; none if no key has two rows
 * @param keptFields how many of the first fields a buffer gives back; the others serve as its key
 */
record ReadByKey(
        String from,
        List<String> columns,
        List<Field> fields,
        List<Integer> keySlots,
        String condition,
        String grouping,
        List<String> order,
        boolean firstOnly,
        int keptFields,
        BufferContents contents) {

    List<Field> keyFields() {
        return keySlots.stream().map(fields::get).toList();
    }

    String select(String restriction) {
        boolean picksFirst = firstOnly && !order.isEmpty();
        List<String> items = new ArrayList<>(picksFirst ? keyColumns() : List.of());
        items.addAll(order);
        // Without a key, one constant puts all rows in one group.
        String distinct = "DISTINCT ON (" + (keySlots.isEmpty() ? "0::int" : String.join(", ", keyColumns())) + ") ";
        if (picksFirst && keySlots.isEmpty()) {
            items.add(0, "0::int");
        }
        return "SELECT " + (picksFirst ? distinct : "") + String.join(", ", columns) + " FROM " + from + " WHERE "
                + condition + " AND " + restriction + grouping
                + (items.isEmpty() ? "" : " ORDER BY " + String.join(", ", items));
    }

    /** What the database must look at for a restriction, before the read's own condition. */
    String scan(String restriction) {
        return "SELECT FROM " + from + " WHERE " + restriction;
    }

    /** Passes exactly these keys, which are rows of the {@link #keyFields}, at least one. */
    String among(List<Row> keys) {
        List<String> names = keyColumns();
        List<Field> keyFields = keyFields();
        if (keys.size() == 1) {
            return range(keys);
        }
        String arrays = IntStream.range(0, names.size())
                .mapToObj(slot -> Literals.array(keyFields.get(slot).type(), keys, slot))
                .collect(Collectors.joining(", "));
        // A join is not pushed into the sum of a cube or the members of a union, but a range is.
        return names.size() == 1
                ? names.get(0) + " = ANY (" + arrays + ")"
                : range(keys) + " AND (" + String.join(", ", names) + ") IN (SELECT * FROM unnest(" + arrays + "))";
    }

    /** Passes these keys and those between them: equal leading columns, and bounds on the first that differs. */
    String range(List<Row> keys) {
        StringJoiner bounds = new StringJoiner(" AND ").setEmptyValue("TRUE");
        for (int slot = 0; slot < keySlots.size(); slot++) {
            FieldType type = fields.get(keySlots.get(slot)).type();
            Object low = keys.get(0).get(slot);
            Object high = low;
            for (Row key : keys) {
                Object value = key.get(slot);
                low = Values.compare(type, value, low) < 0 ? value : low;
                high = Values.compare(type, value, high) > 0 ? value : high;
            }
            String column = columns.get(keySlots.get(slot));
            if (!low.equals(high)) {
                return bounds.add(column + " BETWEEN " + Literals.of(type, low) + " AND " + Literals.of(type, high))
                        .toString();
            }
            bounds.add(column + " = " + Literals.of(type, low));
        }
        return bounds.toString();
    }

    private List<String> keyColumns() {
        return keySlots.stream().map(columns::get).toList();
    }
}

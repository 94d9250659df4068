package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The order in which a table's rows came, which decides between rows with the same non-unique secondary key: the latest
 * is first, and the rows of a block keep their order.
 */
final class InsertionOrder {
    private static final int DELETED_TOLERATED = 16;

    private final Table table;
    private final List<Row> oldestFirst = new ArrayList<>();

    InsertionOrder(Table table) {
        this.table = table;
    }

    static boolean matterTo(TableType type) {
        return !type.secondaryKeys().isEmpty() && type.secondaryKeys().stream().anyMatch(key -> !key.unique());
    }

    void add(Row row) {
        if (oldestFirst.size() > 2 * table.size() + DELETED_TOLERATED) {
            oldestFirst.removeIf(RowStatus::isGone);
        }
        oldestFirst.add(row);
    }

    void clear() {
        oldestFirst.clear();
    }

    /** The last rows came as one block. */
    void endBlock(int count) {
        Collections.reverse(oldestFirst.subList(oldestFirst.size() - count, oldestFirst.size()));
    }

    List<Row> latestFirst() {
        // Only a copy is changed, since the table may be frozen.
        List<Row> rows = new ArrayList<>(oldestFirst);
        rows.removeIf(RowStatus::isGone);
        Collections.reverse(rows);
        return rows;
    }

    /** For a copy of a table, whose rows are given in the order of the original's. */
    void copyFrom(InsertionOrder original, List<Row> copies) {
        Map<Row, Row> copyOf = new HashMap<>();
        original.table.rows().forEach(row -> copyOf.put(row, copies.get(copyOf.size())));
        oldestFirst.clear();
        original.oldestFirst.stream().map(copyOf::get).filter(Objects::nonNull).forEach(oldestFirst::add);
    }
}

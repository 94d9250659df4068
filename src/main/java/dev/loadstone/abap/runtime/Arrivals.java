package dev.loadstone.abap.runtime;

import dev.loadstone.abap.type.TableType;
import dev.loadstone.row.Row;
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
final class Arrivals {
    private static final int DELETED_TOLERATED = 16;

    private final Table table;
    private final List<Row> oldestFirst = new ArrayList<>();

    Arrivals(Table table) {
        this.table = table;
    }

    static boolean matterTo(TableType type) {
        return !type.secondaryKeys().isEmpty() && type.secondaryKeys().stream().anyMatch(key -> !key.unique());
    }

    void add(Row row) {
        if (oldestFirst.size() > 2 * table.size() + DELETED_TOLERATED) {
            oldestFirst.removeIf(Standing::isGone);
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
        oldestFirst.removeIf(Standing::isGone);
        List<Row> rows = new ArrayList<>(oldestFirst);
        Collections.reverse(rows);
        return rows;
    }

    /** For a copy of a table, whose rows are given in the order of the original's. */
    void copyFrom(Arrivals original, List<Row> copies) {
        Map<Row, Row> copyOf = new HashMap<>();
        original.table.rows().forEach(row -> copyOf.put(row, copies.get(copyOf.size())));
        oldestFirst.clear();
        original.oldestFirst.stream().map(copyOf::get).filter(Objects::nonNull).forEach(oldestFirst::add);
    }
}

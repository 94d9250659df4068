package dev.loadstone.service.simulation.trace;

import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.data.row.Row;
import dev.loadstone.service.simulation.CodeLine;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows one record through the package table of one routine, statement by statement. */
final class RowWatch {
    private final int record;
    private final Map<Integer, CodeLine> changes = new HashMap<>();
    private @Nullable Row seen;
    private int position;
    private int lastSize;
    private @Nullable CodeLine came;
    private @Nullable CodeLine went;

    RowWatch(int record) {
        this.record = record;
    }

    /** Notes what the statement at that place has done; there is none before the first. */
    void look(Table table, @Nullable CodeLine statement, boolean thoroughly) {
        // A row that is absent can only have come by an APPEND, or with many others.
        boolean search = seen != null || thoroughly || Math.abs(table.size() - lastSize) > 1;
        lastSize = table.size();
        position = seen == null ? table.size() - 1 : Math.min(position, table.size() - 1);
        Row row = find(table, search ? table.size() : 1);
        if (row == null) {
            went = seen == null ? went : statement;
            seen = null;
            return;
        }
        if (seen == null) {
            came = statement;
            went = null;
        }
        boolean changed = seen == null;
        for (int slot = 0; seen != null && statement != null && slot < row.size(); slot++) {
            if (!row.get(slot).equals(seen.get(slot))) {
                changes.put(slot, statement);
                changed = true;
            }
        }
        seen = changed ? row.copy() : seen;
    }

    /** Searches outward from where the row last was, since most statements move it by one place at most. */
    private @Nullable Row find(Table table, int reach) {
        for (int distance = 0; distance < reach; distance++) {
            if (isAt(table, position - distance)) {
                position -= distance;
                return table.row(position);
            }
            if (isAt(table, position + distance)) {
                position += distance;
                return table.row(position);
            }
        }
        return null;
    }

    private boolean isAt(Table table, int index) {
        if (index < 0 || index >= table.size()) {
            return false;
        }
        Row row = table.row(index);
        return row.int32(row.size() - 1) == record;
    }

    /** The statement that last changed the slot or, failing that, put the row into the table. */
    Optional<CodeLine> changeOf(int slot) {
        return Optional.ofNullable(changes.getOrDefault(slot, came));
    }

    Optional<CodeLine> came() {
        return Optional.ofNullable(came);
    }

    /** The statement that took the row out for good. */
    Optional<CodeLine> went() {
        return Optional.ofNullable(went);
    }
}

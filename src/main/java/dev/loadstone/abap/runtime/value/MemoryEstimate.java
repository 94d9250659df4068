package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.Structure;
import dev.loadstone.data.row.Row;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Estimates the bytes that variables hold, from a sample of each table's rows. What is shared counts once. */
public final class MemoryEstimate {
    private static final int SAMPLE = 16;
    private static final int DEEPEST = 32;
    private static final int OBJECT_BYTES = 16;
    private static final long TEXT_BYTES = 44;
    private static final ClassValue<List<java.lang.reflect.Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<java.lang.reflect.Field> computeValue(Class<?> type) {
            return Arrays.stream(type.getFields())
                    .filter(field -> !field.getType().isPrimitive())
                    .toList();
        }
    };

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    /** The rest of long chains of references, which recursion could not follow. */
    private final Deque<Object> postponed = new ArrayDeque<>();

    static long shallow(Structure line) {
        return OBJECT_BYTES + 4 + 6L * line.size();
    }

    /** Of the public fields of a generated object. */
    long ofFields(Object variables) {
        long bytes = 0;
        for (java.lang.reflect.Field field : FIELDS.get(variables.getClass())) {
            try {
                bytes += of(field.get(variables), 0);
            } catch (IllegalAccessException impossible) {
                throw new LinkageError("Generated variables are public", impossible);
            }
        }
        while (!postponed.isEmpty()) {
            bytes += of(postponed.remove(), 0);
        }
        return bytes;
    }

    /** With all that it refers to. */
    long ofObject(Cell object) {
        long bytes = of(object, 0);
        while (!postponed.isEmpty()) {
            bytes += of(postponed.remove(), 0);
        }
        return bytes;
    }

    public long ofRows(List<Row> rows) {
        return rows.isEmpty() ? 0 : rows.size() * of(rows.get(rows.size() / 2), 0);
    }

    long of(@Nullable Object value, int depth) {
        if (value != null && depth > DEEPEST) {
            postponed.add(value);
            return 0;
        }
        if (value == null || isFrozen(value) || !seen.add(value)) {
            return 0;
        }
        if (value instanceof String text) {
            return TEXT_BYTES + text.length();
        }
        if (value instanceof Instance object) {
            return 3L * OBJECT_BYTES
                    + object.holders().stream()
                            .mapToLong(holder -> 4 + of(holder, depth))
                            .sum();
        }
        if (value instanceof AbapMemory memory) {
            return memory.values()
                    .mapToLong(stored -> 4 * TEXT_BYTES + of(stored, depth))
                    .sum();
        }
        if (value instanceof Cell cell) {
            return cell instanceof Cells.Whole ? OBJECT_BYTES + of(cell.get(), depth + 1) : OBJECT_BYTES;
        }
        if (value instanceof Row row) {
            long bytes = OBJECT_BYTES + 6L * row.size();
            for (int slot = 0; slot < row.size(); slot++) {
                bytes += switch (row.storage(slot)) {
                    case TEXT, DECIMAL, OBJECT -> of(row.get(slot), depth + 1);
                    case INT32, INT64, FLOAT64 -> 0;
                };
            }
            return bytes;
        }
        return value instanceof Table table ? ofTable(table, depth) : TEXT_BYTES;
    }

    /** An instance of an area counts among the buffers, and not for each routine that reads it. */
    private static boolean isFrozen(Object value) {
        return value instanceof Row row
                ? RowStatus.isFrozen(row)
                : value instanceof Table table && table.frozen() != null;
    }

    private long ofTable(Table table, int depth) {
        Loan loan = table.loan();
        if (loan != null) {
            Collection<Row> copies = loan.copies();
            return copies.isEmpty()
                    ? 0
                    : copies.size() * (3L * OBJECT_BYTES + of(copies.iterator().next(), depth + 1));
        }
        int end = table.end();
        int taken = Math.min(end, depth > 2 ? 2 : SAMPLE);
        long first = 0;
        long later = 0;
        // The first row pays for what all rows share, so only the later ones are scaled up.
        for (int index = 0; index < taken; index++) {
            long bytes = of(table.rowOrNull((int) ((long) index * end / taken)), depth + 1);
            first += index == 0 ? bytes : 0;
            later += index == 0 ? 0 : bytes;
        }
        long perPosition = table instanceof HashedTable ? 28 : 6;
        return 100 + perPosition * end + first + (taken < 2 ? 0 : later * (end - 1) / (taken - 1));
    }
}

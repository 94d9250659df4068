package dev.loadstone.source.file;

import dev.loadstone.model.Field;
import dev.loadstone.row.Row;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises the line of totals below a table, which would double every amount if it were loaded. */
final class TotalRow {
    private static final Pattern LABEL =
            Pattern.compile("(?i)((grand|overall) )?(totals?|sum|summe|gesamt(summe|ergebnis)?|result|ergebnis):?");

    private final List<Field> fields;
    private final double[] sums;
    private final double[] latest;
    private @Nullable Line line;
    private long rows;

    TotalRow(List<Field> fields) {
        this.fields = fields;
        sums = new double[fields.size()];
        latest = new double[fields.size()];
    }

    void add(Line read, Row row) {
        line = read;
        rows++;
        for (int slot = 0; slot < sums.length; slot++) {
            sums[slot] += latest[slot];
            latest[slot] = switch (row.storage(slot)) {
                case INT32 -> row.int32(slot);
                case INT64 -> (double) row.int64(slot);
                case FLOAT64 -> row.float64(slot);
                case DECIMAL -> row.decimal(slot).doubleValue();
                case TEXT, OBJECT -> 0;
            };
        }
    }

    /** At the end of the file. A label alone proves nothing: a company may be called Total. */
    void check() {
        Line last = line;
        if (last == null
                || rows < 3
                || !last.texts().stream()
                        .filter(text -> !text.isEmpty())
                        .limit(1)
                        .anyMatch(LABEL.asMatchPredicate())) {
            return;
        }
        for (int slot = 0; slot < sums.length; slot++) {
            if (latest[slot] != 0 && Math.abs(latest[slot] - sums[slot]) <= Math.abs(sums[slot]) * 1e-9) {
                throw new FileFault(
                        last.number(),
                        fields.get(slot).name().toString(),
                        "the row is the total of the rows above it, and would count them twice. Remove it.");
            }
        }
    }
}

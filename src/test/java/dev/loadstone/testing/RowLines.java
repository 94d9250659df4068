package dev.loadstone.testing;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Rows that are written as their values with a separator between them. */
public final class RowLines {
    private RowLines() {}

    /** The rows of a package. Fields past a line's end stay initial. */
    public static List<Row> parse(List<Field> fields, List<String> lines, String separator) {
        RowType type = RowType.ofPackage(fields);
        List<Row> rows = new ArrayList<>();
        for (String line : lines) {
            Row row = type.newRow();
            String[] texts = line.split(Pattern.quote(separator), -1);
            for (int slot = 0; slot < texts.length; slot++) {
                row.set(slot, Values.parse(fields.get(slot).type(), texts[slot]));
            }
            row.setInt32(fields.size(), rows.size() + 1);
            rows.add(row);
        }
        return rows;
    }
}

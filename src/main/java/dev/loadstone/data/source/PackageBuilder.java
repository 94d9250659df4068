package dev.loadstone.data.source;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** Builds a package row by row: notes the values that do not fit and applies the DTP's filter. For one thread. */
public final class PackageBuilder {
    private final RowType type;
    private final FilterMatcher filter;
    private final SortedMap<Integer, InvalidValue> misfits = new TreeMap<>();
    private final ExtractedRows rows;

    public PackageBuilder(RowType type, Map<Name, Selection> filter, int expectedRows) {
        this.type = type;
        this.filter = new FilterMatcher(type, filter);
        rows = new ExtractedRows(expectedRows);
    }

    /** Notes that the row which is added next lacks the value of this slot. */
    public void misfit(int slot, InvalidValue invalid) {
        misfits.put(slot, invalid);
    }

    /** Keeps the row if it passes the filter. */
    public void add(Row row, long position) {
        if (passes(row)) {
            rows.add(row, position);
            if (!misfits.isEmpty()) {
                Map<String, String> texts = type.format(row);
                misfits.forEach((slot, invalid) ->
                        texts.put(nameOf(slot).id(), invalid.value().replace("\0", "\\0")));
                int first = misfits.firstKey();
                rows.addFault(
                        nameOf(first),
                        Objects.requireNonNull(misfits.get(first)).getMessage(),
                        texts);
            }
        }
        misfits.clear();
    }

    /** Forgets the misfits of a row that will not be added. */
    public void skip() {
        misfits.clear();
    }

    /** Whether the row that is added next will be kept. */
    public boolean passes(Row row) {
        return passes(row, filter);
    }

    /** Whether the row that is added next would pass another filter. */
    public boolean passes(Row row, FilterMatcher other) {
        return other.passes(row, misfits);
    }

    public ExtractedRows rows() {
        return rows;
    }

    public static boolean isText(FieldType type) {
        return switch (type.kind()) {
            case CHAR, NUMC, STRING -> true;
            case INT, INT8, DEC, FLOAT, DATE, TIME -> false;
        };
    }

    private Name nameOf(int slot) {
        return type.fields().get(slot).name();
    }
}

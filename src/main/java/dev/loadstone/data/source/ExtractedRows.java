package dev.loadstone.data.source;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The rows of one package that passed the DTP's filter, in source order. */
public final class ExtractedRows {
    private final List<Row> rows;
    private final List<ValueFault> faults = new ArrayList<>();
    private long[] positions;

    public ExtractedRows(int expectedRows) {
        rows = new ArrayList<>(expectedRows);
        positions = new long[Math.max(1, expectedRows)];
    }

    /** Adds a row of a {@link RowType#ofPackage} type and sets its RECORD. */
    public void add(Row row, long position) {
        if (rows.size() == positions.length) {
            positions = Arrays.copyOf(positions, positions.length * 2);
        }
        positions[rows.size()] = position;
        rows.add(row);
        row.setInt32(row.size() - 1, rows.size());
    }

    /** Adds a row by its fields' texts. A field without one is initial, and a text that does not fit is the row's fault. */
    public void addTexts(RowType type, Map<String, String> texts, long position) {
        Row row = type.newRow();
        add(row, position);
        boolean faulty = false;
        for (int slot = 0; slot < row.size() - 1; slot++) {
            Field field = type.fields().get(slot);
            try {
                row.set(
                        slot,
                        Values.parse(
                                field.type(), texts.getOrDefault(field.name().id(), "")));
            } catch (InvalidValue invalid) {
                if (!faulty) {
                    addFault(field.name(), invalid.getMessage(), texts);
                }
                faulty = true;
            }
        }
    }

    /** Marks the row that was added last. */
    public void addFault(Name field, String message, Map<String, String> texts) {
        faults.add(new ValueFault(rows.size(), field, message, texts));
    }

    /** The caller's own list. It includes the rows that have a fault, with the initial value where one did not fit. */
    public List<Row> rows() {
        return rows;
    }

    /** The source position of each row, at RECORD - 1. Only its first {@code rows().size()} entries are used. */
    public long[] positions() {
        return positions;
    }

    /** At most one per row, in the order of the rows. */
    public List<ValueFault> faults() {
        return faults;
    }

    public Map<Long, ValueFault> faultsByPosition() {
        return faults.stream().collect(Collectors.toMap(fault -> positions[fault.record() - 1], fault -> fault));
    }

    /** The rows as the API shows them, with the source's own text where a value did not fit. */
    public List<Map<String, String>> texts(RowType type) {
        List<Map<String, String>> texts =
                rows.stream().map(type::format).collect(Collectors.toCollection(ArrayList::new));
        faults.forEach(fault -> texts.set(fault.record() - 1, fault.texts()));
        return texts;
    }
}

package dev.loadstone.data.source.file;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ColumnNames;
import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.data.source.file.grid.NumberText;
import dev.loadstone.data.source.file.totals.TotalFinder;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Converts the lines of one table, one at a time. */
final class LineConverter {
    private final List<Field> fields;
    private final CellReader cells;
    private final Header header;
    private final int[] columns;
    private final LineCheck shape;
    private final Row row;
    private final double[] numbers;
    /** Per field, what its stored number is divided by; 0 if it is no number. */
    private final double[] divisors;

    private final List<FileFault> faults = new ArrayList<>();

    LineConverter(Header header, List<Field> fields, FileOrigin settings, CellReader cells) {
        this.header = header;
        this.fields = fields;
        this.cells = cells;
        ColumnNames names = new ColumnNames(header.cells());
        columns = fields.stream().mapToInt(field -> names.indexOf(field.name())).toArray();
        shape = new LineCheck(
                header, Math.max(header.width(), Arrays.stream(columns).max().orElse(0) + 1), settings);
        row = RowType.of(fields).newRow();
        numbers = new double[fields.size()];
        divisors = fields.stream()
                .map(Field::type)
                .mapToDouble(type -> type.isNumber() ? Math.pow(10, type.scale()) : 0)
                .toArray();
    }

    TotalFinder totalFinder() {
        return new TotalFinder(header, fields, columns);
    }

    /** Fills {@link #row} and {@link #numbers}, and returns the line's faults. All three last until the next call. */
    List<FileFault> read(Line line) {
        faults.clear();
        try {
            shape.check(line);
        } catch (FileFault misshapen) {
            for (int slot = 0; slot < columns.length; slot++) {
                numbers[slot] = writtenNumber(line, slot);
            }
            return List.of(misshapen);
        }
        for (int slot = 0; slot < columns.length; slot++) {
            Field field = fields.get(slot);
            try {
                Object cell = line.cells().get(columns[slot]);
                cells.read(line.number(), cell, header.layout() == Header.Layout.SHEET, field, row, slot);
                if (divisors[slot] != 0) {
                    double number = storedNumber(slot);
                    numbers[slot] = number == 0 && line.isEmpty(columns[slot]) ? Double.NaN : number;
                }
            } catch (InvalidValue invalid) {
                numbers[slot] = writtenNumber(line, slot);
                faults.add(new FileFault(
                        line.number(),
                        field.name().toString(),
                        InvalidValue.quote(line.text(columns[slot])) + " " + invalid.fault() + "."));
            }
        }
        return faults;
    }

    private double storedNumber(int slot) {
        return switch (row.storage(slot)) {
            case INT32 -> row.int32(slot) / divisors[slot];
            case INT64 -> (double) row.int64(slot) / divisors[slot];
            case FLOAT64 -> row.float64(slot);
            case DECIMAL -> row.decimal(slot).doubleValue();
            case TEXT, OBJECT -> Double.NaN;
        };
    }

    /** A total is still one if it is too large for the field, or its line is too short. */
    private double writtenNumber(Line line, int slot) {
        char mark = line.cell(columns[slot]) instanceof String ? cells.decimal().value() : '.';
        BigDecimal number = divisors[slot] == 0 ? null : NumberText.read(line.text(columns[slot]), mark);
        return number == null ? Double.NaN : number.doubleValue();
    }

    Row row() {
        return row;
    }

    /** Per number field; NaN where the line has none. */
    double[] numbers() {
        return numbers;
    }
}

package dev.loadstone.source.file;

import dev.loadstone.model.Field;
import dev.loadstone.model.FieldType;
import dev.loadstone.model.InvalidValue;
import dev.loadstone.model.Refusal;
import dev.loadstone.model.SourceDefinition;
import dev.loadstone.row.Row;
import dev.loadstone.row.RowType;
import dev.loadstone.source.ColumnNames;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads a file into rows of a source's fields, or refuses it with its faults. */
public final class FileRows {
    private static final int FAULTS_LISTED = 20;
    private static final int LINES_CHECKED_AFTER_A_FAULT = 10_000;

    private final Upload upload;
    private final SourceDefinition source;
    private final SourceDefinition.FileOrigin settings;
    private final List<Field> fields;
    private final CellReader cells;
    private final List<Setting<?>> open;
    private final List<FileFault> faults = new ArrayList<>();

    public FileRows(Upload upload, SourceDefinition source) {
        if (!(source.origin() instanceof SourceDefinition.FileOrigin origin)) {
            throw new Refusal(source.name() + " reads a table, so it takes no files.");
        }
        this.upload = upload;
        this.source = source;
        settings = origin;
        fields = source.originFields();
        cells = new CellReader(origin);
        open = List.of(cells.decimal(), cells.dateOrder());
    }

    /** The sink gets rows of the source's {@link SourceDefinition#originFields}. */
    public void readInto(RowSink sink) throws SQLException {
        readOnce(sink);
        while (isOutdated()) {
            open.forEach(Setting::startOver);
            faults.clear();
            sink.startOver();
            readOnce(sink);
        }
        if (faults.isEmpty()) {
            open.forEach(setting -> setting.ambiguity().ifPresent(faults::add));
        }
        if (!faults.isEmpty()) {
            throw FileFault.refusal(source.name().toString(), faults);
        }
    }

    private boolean isOutdated() {
        return cells.decimal().isOutdated() || cells.dateOrder().isOutdated();
    }

    private void readOnce(RowSink sink) throws SQLException {
        try (Grid grid = new ReadAheadGrid(upload.open(settings, new FieldHeader(Field.names(fields))))) {
            Header header = grid.header();
            ColumnNames names = new ColumnNames(header.cells());
            int[] columns = fields.stream()
                    .mapToInt(field -> names.indexOf(field.name()))
                    .toArray();
            // Where all fields are text, a row that looks like the header may well be data.
            boolean skipsHeaders = fields.stream().anyMatch(field -> !holdsWords(field.type()));
            int width = Math.max(header.width(), Arrays.stream(columns).max().orElse(0) + 1);
            RowShape shape = new RowShape(header, width, settings);
            TotalRow total = new TotalRow(fields);
            Row row = RowType.of(fields).newRow();
            int linesLeft = LINES_CHECKED_AFTER_A_FAULT;
            for (Line line; linesLeft > 0 && faults.size() < FAULTS_LISTED && (line = grid.next()) != null; ) {
                if (skipsHeaders
                        && line.text(0).equals(header.cells().get(0))
                        && line.texts().equals(header.cells())) {
                    continue;
                }
                try {
                    shape.check(line);
                    read(line, columns, row);
                } catch (FileFault fault) {
                    faults.add(fault);
                }
                if (isOutdated()) {
                    return;
                } else if (faults.isEmpty()) {
                    sink.add(row);
                    total.add(line, row);
                } else {
                    linesLeft--;
                }
            }
            // Whoever separates by commas writes a decimal point, so there 1.005 has a decimal too many and is not
            // 1005.
            if (header.separator().equals(",") || header.layout() == Header.Layout.ONE_COLUMN) {
                cells.decimal().distrustMisfits();
            }
            total.check();
        } catch (FileFault fault) {
            faults.add(fault);
        }
    }

    private static boolean holdsWords(FieldType type) {
        return type.kind() == FieldType.Kind.CHAR || type.kind() == FieldType.Kind.STRING;
    }

    private void read(Line line, int[] columns, Row row) {
        for (int slot = 0; slot < columns.length; slot++) {
            Field field = fields.get(slot);
            try {
                cells.read(line.number(), line.cells().get(columns[slot]), field, row, slot);
            } catch (InvalidValue invalid) {
                faults.add(new FileFault(
                        line.number(),
                        field.name().toString(),
                        InvalidValue.quote(line.text(columns[slot])) + " " + invalid.fault() + "."));
            }
        }
    }
}

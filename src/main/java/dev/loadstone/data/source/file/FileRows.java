package dev.loadstone.data.source.file;

import dev.loadstone.data.source.ColumnNames;
import dev.loadstone.data.source.file.format.Upload;
import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.data.source.file.grid.FileTables;
import dev.loadstone.data.source.file.grid.Grid;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.data.source.file.grid.ReadAheadGrid;
import dev.loadstone.data.source.file.grid.SingleHeaderGrid;
import dev.loadstone.data.source.file.totals.FoundTotals;
import dev.loadstone.data.source.file.totals.TotalFinder;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads a file into rows of a source's fields, or refuses it with its faults. Most files take one pass. Another follows
 * if a late line has decided a setting, or has shown earlier lines to be totals.
 */
public final class FileRows {
    private static final int FAULTS_LISTED = 20;
    private static final int LINES_CHECKED_AFTER_A_FAULT = 10_000;

    private final Upload upload;
    private final String source;
    private final FileOrigin settings;
    private final List<Field> fields;
    private final long maxRows;
    private final CellReader cells;
    private final List<FileFault> faults = new ArrayList<>();
    private final Map<String, BitSet> totalsBySheet = new HashMap<>();
    private final Set<Name> columns = new HashSet<>();
    private boolean needsAnotherPass;

    public FileRows(Upload upload, SourceDefinition source) {
        this(upload, source, source.originFields());
    }

    /** For other fields than the source has now. */
    public FileRows(Upload upload, SourceDefinition source, List<Field> fields) {
        this(
                upload,
                source.name().toString(),
                settingsOf(source),
                fields.stream()
                        .map(field -> new Field(source.columnOf(field.name()), field.type()))
                        .toList(),
                Long.MAX_VALUE);
    }

    /** For a trial of the first rows of each table. */
    public FileRows(Upload upload, String source, FileOrigin settings, List<Field> fields, long maxRows) {
        this.upload = upload;
        this.source = source;
        this.settings = settings;
        this.fields = fields;
        this.maxRows = maxRows;
        cells = new CellReader(settings);
    }

    private static FileOrigin settingsOf(SourceDefinition source) {
        if (!(source.origin() instanceof FileOrigin origin)) {
            throw new Refusal(source.name() + " reads a table, so it takes no files.");
        }
        return origin;
    }

    /** The sink gets rows of the given fields, or else of the source's {@link SourceDefinition#originFields}. */
    public void readInto(RowSink sink) throws SQLException {
        readOnce(sink);
        while (cells.isOutdated() || (needsAnotherPass && faults.isEmpty())) {
            if (cells.isOutdated()) {
                totalsBySheet.clear();
            }
            cells.startOver();
            needsAnotherPass = false;
            faults.clear();
            sink.startOver();
            readOnce(sink);
        }
        if (faults.isEmpty()) {
            faults.addAll(cells.ambiguities());
        }
        if (!faults.isEmpty()) {
            throw FileFault.refusal(source, faults);
        }
    }

    /** After reading: the fields that would find a column in a header, whether or not the source has them. */
    public Set<Name> columns() {
        return columns;
    }

    /** After reading: the lines that were skipped or refused as totals. */
    public BitSet totalsIn(String sheet) {
        return totalsBySheet.getOrDefault(sheet, new BitSet());
    }

    private void readOnce(RowSink sink) throws SQLException {
        boolean allSheets = FileOrigin.ALL_SHEETS.equals(settings.sheet());
        boolean onlyWords = fields.stream().map(Field::type).allMatch(CellReader::holdsWords);
        try (FileTables tables = upload.open(settings, new FieldHeader(Field.names(fields)))) {
            String previous = null;
            for (Grid table; faults.isEmpty() && !cells.isOutdated() && (table = tables.next()) != null; ) {
                String sheet = table.sheet();
                if (previous != null && !allSheets) {
                    throw furtherSheet(previous, table);
                }
                try (Grid grid = new ReadAheadGrid(new SingleHeaderGrid(table, onlyWords))) {
                    readTable(grid, sheet, sink);
                } catch (FileFault fault) {
                    faults.add(fault);
                }
                if (allSheets) {
                    faults.replaceAll(fault -> fault.inSheet(sheet));
                }
                previous = sheet;
            }
        } catch (FileFault fault) {
            faults.add(fault);
        }
    }

    /** It may hold the next month, or a copy of the same rows. */
    private static FileFault furtherSheet(String first, Grid second) {
        return new FileFault(
                second.header().line(),
                "the sheets " + InvalidValue.quote(first) + " and " + InvalidValue.quote(second.sheet())
                        + " both have the header. Set sheet in the source to one of them, or to '"
                        + FileOrigin.ALL_SHEETS + "' for all.");
    }

    private void readTable(Grid grid, String sheet, RowSink sink) throws SQLException {
        LineConverter table = new LineConverter(grid.header(), fields, settings, cells);
        columns.addAll(new ColumnNames(grid.header().cells()).matchingNames());
        BitSet knownTotals = totalsBySheet.get(sheet);
        TotalFinder finder = knownTotals == null ? table.totalFinder() : null;
        boolean faultsPostponed = false;
        long linesLeft = maxRows;
        for (Line line; linesLeft > 0 && (line = grid.next()) != null; linesLeft--) {
            if (knownTotals != null && knownTotals.get(line.index())) {
                continue;
            }
            List<FileFault> ofLine = table.read(line);
            if (cells.isOutdated()) {
                return;
            }
            boolean mayBeTotal = finder != null && finder.add(line, table.numbers());
            if (ofLine.isEmpty() && faults.isEmpty()) {
                sink.add(table.row());
            } else if (mayBeTotal && faults.isEmpty()) {
                // The label of a total is no date or key, which matters only if the row turns out to be real.
                faultsPostponed = true;
            } else {
                faults.addAll(ofLine);
                linesLeft = faults.size() < FAULTS_LISTED ? Math.min(linesLeft, LINES_CHECKED_AFTER_A_FAULT) : 0;
            }
        }
        if (finder != null) {
            FoundTotals found = finder.finish();
            BitSet totals = found.leftOut(settings.totals());
            totalsBySheet.put(sheet, totals);
            needsAnotherPass |= faultsPostponed || !totals.isEmpty();
            if (faults.isEmpty()) {
                found.fault(settings.totals()).ifPresent(faults::add);
            }
        }
    }
}

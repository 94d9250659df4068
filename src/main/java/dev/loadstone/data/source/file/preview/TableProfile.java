package dev.loadstone.data.source.file.preview;

import dev.loadstone.data.source.ColumnNames;
import dev.loadstone.data.source.file.LineCheck;
import dev.loadstone.data.source.file.format.Upload;
import dev.loadstone.data.source.file.grid.FileTables;
import dev.loadstone.data.source.file.grid.Grid;
import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.data.source.file.grid.SingleHeaderGrid;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/**
 * What the first rows of an unknown file have in common.
 *
 * @param whole whether they are all its rows
 */
record TableProfile(
        Header header,
        String sheet,
        List<Name> names,
        List<ColumnProfile> columns,
        KeyCandidate key,
        List<Line> firstLines,
        boolean whole) {
    static final int ROWS = 100_000;

    static TableProfile of(Upload upload, FileOrigin declared, int linesKept, BitSet leftOut) {
        try (FileTables tables = upload.open(declared, new LikelyHeader());
                Grid grid = new SingleHeaderGrid(likeliest(tables), false)) {
            Header header = grid.header();
            List<Name> names = new ColumnNames(header.cells()).fieldNames().subList(0, header.width());
            List<ColumnProfile> columns = names.stream().map(ColumnProfile::new).toList();
            KeyCandidate key = new KeyCandidate();
            List<Line> kept = new ArrayList<>();
            LineCheck shape = new LineCheck(header, header.width(), declared);
            shape.checkDecoded(new Line(header.line(), List.copyOf(header.cells())));
            Line line = grid.next();
            for (int count = 0; line != null && count < ROWS; count++, line = grid.next()) {
                if (leftOut.get(line.index())) {
                    continue;
                }
                shape.check(line);
                for (int column = 0; column < columns.size(); column++) {
                    columns.get(column).add(declared.emptyAs().contains(line.text(column)) ? "" : line.cell(column));
                }
                key.add(line);
                if (kept.size() < linesKept) {
                    kept.add(line);
                }
            }
            return new TableProfile(header, grid.sheet(), names, columns, key, kept, line == null);
        }
    }

    /** A sheet of one column before a wider one is a cover. */
    private static Grid likeliest(FileTables tables) {
        Grid first = Objects.requireNonNull(tables.next());
        for (Grid grid = first; grid != null; grid = tables.next()) {
            if (grid.header().width() - grid.header().firstNamed() > 1) {
                return grid;
            }
        }
        return first;
    }
}

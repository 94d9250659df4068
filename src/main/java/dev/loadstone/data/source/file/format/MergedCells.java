package dev.loadstone.data.source.file.format;

import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.data.source.file.grid.SheetValue;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Scanner;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.CellRangeAddress;

/** The merged cells of a sheet. A workbook stores a value in the first of them only. */
final class MergedCells {
    private static final Pattern RANGE = Pattern.compile(
            "mergeCell\\s[^<>]{0,200}?ref\\s{0,9}=\\s{0,9}[\"']([A-Z]{1,3}\\d{1,7}:[A-Z]{1,3}\\d{1,7})");

    private record Open(CellRangeAddress range, Object value) {}

    private final Deque<CellRangeAddress> coming;
    private final List<Open> open = new ArrayList<>();
    private int width;

    private MergedCells(List<CellRangeAddress> ranges) {
        coming = new ArrayDeque<>(ranges);
    }

    /** The list follows the rows, so this takes the end of the sheet's XML, which no parser would read on its own. */
    static MergedCells listedIn(InputStream end) {
        return new MergedCells(new Scanner(end, StandardCharsets.ISO_8859_1)
                .findAll(RANGE)
                .map(match -> CellRangeAddress.valueOf(match.group(1)))
                .sorted(Comparator.comparingInt(CellRangeAddress::getFirstRow))
                .toList());
    }

    /** Puts a {@link SheetValue.Merged} into each cell that a filled one covers. Takes the rows in their order. */
    void fill(long number, List<Object> cells) {
        long row = number - 1;
        width = Math.max(width, cells.size());
        while (!coming.isEmpty() && coming.element().getFirstRow() <= row) {
            CellRangeAddress range = coming.remove();
            Line line = new Line(number, cells);
            if (range.getFirstRow() == row && !line.isEmpty(range.getFirstColumn())) {
                open.add(new Open(range, line.cell(range.getFirstColumn())));
            }
        }
        open.removeIf(merge -> merge.range().getLastRow() < row);
        if (!open.isEmpty()) {
            cells.addAll(Collections.nCopies(width - cells.size(), ""));
        }
        for (Open merge : open) {
            CellRangeAddress range = merge.range();
            int first = range.getFirstColumn();
            for (int column = row == range.getFirstRow() ? first + 1 : first;
                    column <= Math.min(range.getLastColumn(), width - 1);
                    column++) {
                cells.set(column, new SheetValue.Merged(merge.value(), range.getFirstRow() + 1L, column > first));
            }
        }
    }
}

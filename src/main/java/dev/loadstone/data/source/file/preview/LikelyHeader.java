package dev.loadstone.data.source.file.preview;

import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.HeaderChooser;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The header of an unknown file: the line of names below which most lines have as many cells. */
final class LikelyHeader implements HeaderChooser {
    @Override
    public Header choose(List<Header> candidates) {
        Map<List<Object>, List<Header>> readings = candidates.stream()
                .collect(Collectors.groupingBy(
                        header -> List.of(header.layout(), header.separator()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Header best = null;
        long bestScore = 0;
        for (List<Header> lines : readings.values()) {
            int widest = usualNumberOfValues(lines);
            for (int index = 0; index < lines.size(); index++) {
                Header line = lines.get(index);
                if ((filled(line) >= Math.max(2, widest - 1) || line.layout() == Header.Layout.SAP_TABS)
                        && holdsNames(line)) {
                    long score = score(line, lines.subList(index, lines.size()));
                    if (score > bestScore) {
                        best = line;
                        bestScore = score;
                    }
                    break;
                }
            }
        }
        return best != null ? best : singleColumn(candidates);
    }

    /** A title may have a stray separator, so the count that a tenth of the lines reach is taken for the table's. */
    private static int usualNumberOfValues(List<Header> lines) {
        int[] counts = lines.stream().mapToInt(LikelyHeader::filled).sorted().toArray();
        return counts[counts.length - 1 - counts.length / 10];
    }

    private static long score(Header header, List<Header> fromHeaderOn) {
        long alike = fromHeaderOn.stream()
                .filter(line -> line.layout() == Header.Layout.SHEET
                        || line.cells().size() == header.cells().size())
                .count();
        if (header.layout() == Header.Layout.SAP_LIST || header.layout() == Header.Layout.SAP_TABS) {
            return Long.MAX_VALUE;
        }
        return alike * 2 > fromHeaderOn.size() ? alike * FileLimits.COLUMNS + filled(header) : 0;
    }

    private static Header singleColumn(List<Header> candidates) {
        return candidates.stream()
                .filter(header -> header.layout() == Header.Layout.ONE_COLUMN)
                .findFirst()
                .orElse(candidates.get(0));
    }

    private static int filled(Header line) {
        return (int) line.cells().stream().filter(cell -> !cell.isEmpty()).count();
    }

    private static boolean holdsNames(Header line) {
        return line.cells().stream()
                .filter(cell -> !cell.isEmpty())
                .limit(1)
                .anyMatch(cell -> cell.codePoints().anyMatch(Character::isLetter));
    }
}

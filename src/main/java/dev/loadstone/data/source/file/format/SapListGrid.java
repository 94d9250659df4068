package dev.loadstone.data.source.file.format;

import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.data.source.file.grid.Grid;
import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.data.source.file.totals.SapSums;
import dev.loadstone.model.definition.SourceDefinition.Totals;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a list that SAP GUI saved unconverted: framed by bars, with a title and the header on every page. */
final class SapListGrid implements Grid {
    private static final Pattern RULE = Pattern.compile("\\|?-[-|+]*-\\|?");

    private final Header header;
    private final TextRecords lines;
    private final int[] bars;
    private final SapSums sums;
    private boolean afterRule;
    private boolean afterHeader = true;
    private boolean rulesBetweenRows;

    SapListGrid(Header header, TextRecords lines, @Nullable Totals totals) {
        sums = new SapSums(header, totals);
        this.header = header;
        this.lines = lines;
        String first = Objects.requireNonNull(lines.next()).text(0);
        bars = IntStream.range(0, first.length())
                .filter(at -> first.charAt(at) == '|')
                .toArray();
    }

    static boolean isFramed(String line) {
        String text = Line.stripped(line);
        return text.length() > 2 && text.startsWith("|") && text.endsWith("|");
    }

    static List<String> split(String line) {
        String text = Line.stripped(line);
        return Arrays.stream(text.substring(1, text.length() - 1).split("\\|", -1))
                .map(Line::stripped)
                .toList();
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public @Nullable Line next() {
        for (Line line = lines.next(); line != null; line = lines.next()) {
            String text = line.text(0);
            if (isRule(text)) {
                afterRule = true;
            } else if (isFramed(text)) {
                List<String> cells = cellsOf(text);
                boolean pageTitle = afterRule && cells.size() == 1 && bars.length > 2;
                Line row = new Line(line.number(), List.copyOf(cells));
                boolean setOff = afterRule && !afterHeader;
                if (cells.equals(header.cells()) && (afterRule || cells.size() > 1)) {
                    afterHeader = true;
                } else if (!pageTitle && !row.isBlankFrom(0) && !sums.isSum(row, setOff && !rulesBetweenRows)) {
                    rulesBetweenRows = setOff;
                    afterRule = false;
                    afterHeader = false;
                    return row;
                }
            } else if (text.startsWith("|") || (text.contains("|") && !afterRule)) {
                throw new FileFault(line.number(), "the row is cut off: it does not both begin and end with '|'.");
            }
        }
        return null;
    }

    private static boolean isRule(String text) {
        return text.contains("--") && RULE.matcher(text).matches();
    }

    /** Cuts below the header's bars where it can, because a value may hold a bar of its own. */
    private List<String> cellsOf(String text) {
        boolean aligned = text.length() == bars[bars.length - 1] + 1
                && Arrays.stream(bars).allMatch(at -> text.charAt(at) == '|');
        return aligned
                ? IntStream.range(1, bars.length)
                        .mapToObj(bar -> Line.stripped(text.substring(bars[bar - 1] + 1, bars[bar])))
                        .toList()
                : split(text);
    }

    @Override
    public void close() {}
}

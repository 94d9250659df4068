package dev.loadstone.data.source.file.totals;

import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.data.source.file.grid.NumberText;
import dev.loadstone.model.definition.SourceDefinition.Totals;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the sums of SAP's lists by their stars. A star may also be a key that means "all", so it marks a sum only
 * in the unnamed margin, or in a row of numbers that a rule sets off. {@link TotalFinder} judges the other stars.
 */
public final class SapSums {
    private static final int LONGEST_UNIT = 5;

    private final Header header;
    private final @Nullable Totals setting;
    private boolean hasMargin;
    private @Nullable Line lastRow;
    private @Nullable Line lastSum;

    public SapSums(Header header, @Nullable Totals setting) {
        this.header = header;
        this.setting = setting;
        hasMargin = header.firstNamed() > 0;
    }

    /** Whether the line begins with stars, alone or before the key of a subtotal. */
    static boolean hasStar(Line line) {
        return line.cell(0) instanceof String text
                && text.indexOf('*') >= 0
                && isStars(Line.stripped(text).split(" ", 2)[0]);
    }

    static boolean isStars(Object cell) {
        return cell instanceof String text
                && text.indexOf('*') >= 0
                && Line.stripped(text).chars().allMatch(character -> character == '*');
    }

    /** Takes the lines in their order. */
    public boolean isSum(Line line, boolean setOff) {
        if (hasStar(line) && (hasMargin || (setOff && looksSummed(line)))) {
            lastSum = line;
            return true;
        }
        if (lastSum != null && lastRow != null && setting != Totals.KEEP && isOtherUnit(line, lastSum, lastRow)) {
            if (setting == null) {
                throw FoundTotals.undecided(line.number());
            }
            return true;
        }
        // Other programs write the names of rows into an unnamed first column.
        hasMargin &= header.layout() == Header.Layout.SAP_LIST || line.isEmpty(0);
        lastRow = line;
        lastSum = null;
        return false;
    }

    private boolean looksSummed(Line line) {
        return line.hasNumberAfter(0)
                && (IntStream.range(1, header.width()).anyMatch(line::isEmpty)
                        || IntStream.range(1, header.width())
                                .allMatch(column -> NumberText.isNumber(line.text(column))));
    }

    /** A sum over several currencies has a line for each, and the further ones may lack the star. */
    private boolean isOtherUnit(Line line, Line sum, Line row) {
        boolean hasGap = !row.isEmpty(0);
        boolean hasUnit = false;
        for (int column = 1; column < header.width(); column++) {
            String text = line.text(column);
            hasGap |= text.isEmpty() && !row.isEmpty(column);
            boolean same = text.isEmpty()
                    || text.equals(sum.text(column))
                    || (NumberText.isNumber(text) && NumberText.isNumber(sum.text(column)));
            if (!same && (sum.isEmpty(column) || text.length() > LONGEST_UNIT || !isBesideAmount(line, column))) {
                return false;
            }
            hasUnit |= !same;
        }
        return line.isEmpty(0) && hasGap && hasUnit;
    }

    private static boolean isBesideAmount(Line line, int column) {
        return NumberText.isNumber(line.text(column - 1));
    }
}

package dev.loadstone.data.source.file.preview;

import dev.loadstone.data.source.Identifiers;
import dev.loadstone.data.source.TypeHints;
import dev.loadstone.data.source.file.CellReader;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.data.source.file.grid.NumberText;
import dev.loadstone.data.source.file.grid.SheetValue;
import dev.loadstone.data.source.file.grid.SpreadsheetErrors;
import dev.loadstone.model.value.DateOrder;
import dev.loadstone.model.value.DateText;
import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Texts;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What all values of a column have in common, and the field type that follows from it. */
final class ColumnProfile {
    private static final Set<String> NO_VALUE = Set.of("NULL", "null", "N/A", "n/a", "\\N");
    private static final Pattern LIKELY_DATE = Pattern.compile("(19|20|21|9999|0000).*");
    private static final List<Integer> LENGTHS = List.of(1, 2, 3, 4, 10, 20, 40, 60, 100, 255);
    private static final int DATES_REMEMBERED = 20_000;

    private final Name name;
    private final NumberProfile withPoint = new NumberProfile();
    private final NumberProfile withComma = new NumberProfile();
    private final Set<DateOrder> dateOrders = EnumSet.of(DateOrder.DMY, DateOrder.MDY);
    private final Set<String> checkedDates = new HashSet<>();
    private final Set<String> emptyWords = new TreeSet<>();
    private final Identifiers identifiers = new Identifiers();
    private int longest;
    private int shortest = Integer.MAX_VALUE;
    private boolean timesOnly = true;
    private boolean dependsOnMark;
    private boolean dependsOnOrder;

    ColumnProfile(Name name) {
        this.name = name;
    }

    void add(Object found) {
        Object cell = found instanceof SheetValue.Merged merged && !merged.sideways() ? merged.value() : found;
        String text = Line.stripped(cell.toString());
        if (NO_VALUE.contains(text)) {
            emptyWords.add(text);
        } else if (!text.isEmpty() && !(cell instanceof SheetValue.Missing) && !SpreadsheetErrors.isError(text)) {
            longest = Math.max(longest, text.length());
            shortest = Math.min(shortest, text.length());
            identifiers.add(text);
            timesOnly = timesOnly && !Texts.isDigits(text) && isTime(text);
            addNumber(text, cell instanceof SheetValue.Amount);
            if (!dateOrders.isEmpty() && checkedDates.add(text)) {
                addDate(text);
            }
        }
    }

    private void addNumber(String text, boolean typed) {
        BigDecimal point = withPoint.isPossible() || typed ? NumberText.read(text, '.') : null;
        BigDecimal comma = typed ? point : withComma.isPossible() ? NumberText.read(text, ',') : null;
        withPoint.add(point);
        withComma.add(comma);
        dependsOnMark |= !Objects.equals(String.valueOf(point), String.valueOf(comma));
    }

    private void addDate(String text) {
        String dayFirst = date(text, DateOrder.DMY);
        String monthFirst = date(text, DateOrder.MDY);
        dependsOnOrder |= !Objects.equals(dayFirst, monthFirst);
        dateOrders.removeIf(order -> (order == DateOrder.DMY ? dayFirst : monthFirst) == null);
        if (checkedDates.size() > DATES_REMEMBERED) {
            checkedDates.clear();
        }
    }

    /** Eight digits are more often a key than a day of the year 4900. */
    private static @Nullable String date(String text, DateOrder order) {
        try {
            boolean unlikely =
                    Texts.isDigits(text) && !LIKELY_DATE.matcher(text).matches();
            return unlikely ? null : DateText.read(text, order, DateOrder.DMY);
        } catch (InvalidValue none) {
            return null;
        }
    }

    private static boolean isTime(String text) {
        try {
            return Dates.isTime(DateText.readTime(text));
        } catch (InvalidValue none) {
            return false;
        }
    }

    /** Whether the column holds numbers with this mark, and would hold others or none with the other mark. */
    boolean speaksFor(char mark) {
        return dependsOnMark && numbers(mark).isPossible();
    }

    boolean speaksFor(DateOrder order) {
        return dependsOnOrder && dateOrders.contains(order);
    }

    /** Words such as N/A that keep the column from being of its type. */
    Set<String> emptyWords(FieldType type) {
        return CellReader.holdsWords(type) ? Set.of() : emptyWords;
    }

    FieldType type(char mark, DateOrder order, TypeHints hints) {
        return hints.typeOf(name, identifiers, usualType(mark, order));
    }

    private FieldType usualType(char mark, DateOrder order) {
        if (longest > 0 && dateOrders.contains(order) && !isNamedAsKey()) {
            return FieldType.DATE;
        }
        if (longest > 0 && timesOnly) {
            return FieldType.TIME;
        }
        if (longest > 0 && numbers(mark).isPossible() && !identifiers.hasLeadingZero() && !isNamedAsKey()) {
            return numbers(mark).type();
        }

        int needed = Math.max(longest == 0 ? 20 : longest, emptyWords.isEmpty() ? 0 : 4);
        // Codes of one length, such as currencies, stay as they are; keys and names get room to grow.
        int wanted = Math.max(
                shortest == longest ? needed : needed + needed / 4 + 1,
                Identifiers.isNamedAsKey(name) ? Identifiers.USUAL_LENGTH : 0);
        return LENGTHS.stream()
                .filter(length -> length >= wanted)
                .findFirst()
                .map(FieldType::character)
                .orElse(FieldType.STRING);
    }

    private boolean isNamedAsKey() {
        return Identifiers.isNamedAsKey(name) && identifiers.areAllDigits();
    }

    private NumberProfile numbers(char mark) {
        return mark == '.' ? withPoint : withComma;
    }
}

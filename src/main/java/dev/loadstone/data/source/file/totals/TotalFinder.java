package dev.loadstone.data.source.file.totals;

import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the totals and subtotals of a table as its rows pass. A row is suspect if it has a label
 * or gaps; it is a total if it also holds the sum of the rows above or below it.
 */
public final class TotalFinder {
    private static final int OPEN_HEADINGS = 8;

    /** A suspect row that may be the total of the rows that are still to come. */
    @SuppressWarnings("ArrayRecordComponent") // Headings are never compared.
    private record Heading(Line line, @Nullable TotalLabel label, double[] amounts, RunningSums.Point start) {}

    private final int[] slots;
    private final RowCaptions captions;
    private final RunningSums sums;
    private final TotalEvidence evidence;
    private final Footnotes notes;
    private final Deque<Heading> headings = new ArrayDeque<>();
    private final double[] amounts;
    private @Nullable Line previous;

    /** @param columns of the fields */
    public TotalFinder(Header header, List<Field> fields, int[] columns) {
        int[] numbers = IntStream.range(0, fields.size())
                .filter(slot -> fields.get(slot).type().isNumber())
                .toArray();
        // Whole numbers in the first column are keys, if the table has other numbers.
        slots = Arrays.stream(numbers)
                .filter(slot -> numbers.length == 1
                        || columns[slot] != header.firstNamed()
                        || lastDigit(fields.get(slot).type()) > 0)
                .toArray();
        captions = new RowCaptions(
                header,
                Arrays.stream(columns).boxed().collect(Collectors.toSet()),
                Arrays.stream(slots).mapToObj(slot -> columns[slot]).collect(Collectors.toSet()));
        sums = new RunningSums(Arrays.stream(slots)
                .mapToDouble(slot -> lastDigit(fields.get(slot).type()))
                .toArray());
        evidence = new TotalEvidence(captions);
        notes = new Footnotes(header);
        amounts = new double[slots.length];
    }

    private static double lastDigit(FieldType type) {
        return type.kind() == FieldType.Kind.FLOAT
                ? 0.01
                : type.scale() == 0 ? 0 : Math.pow(10, -Math.min(2, type.scale()));
    }

    /**
     * Returns whether the row may turn out to be a total.
     *
     * @param numbers per field; NaN where there is none
     */
    public boolean add(Line line, double[] numbers) {
        for (int index = 0; index < slots.length; index++) {
            amounts[index] = numbers[slots[index]];
        }
        if (notes.add(line)) {
            return true;
        }
        if (line.sumsItsColumn()) {
            evidence.addCertain(line);
            addTotal();
            return true;
        }
        int gaps = captions.gaps(line);
        // Most rows are settled by their first new caption: below its rows, a total says nothing new before its label.
        boolean plain = gaps == 0 && headings.isEmpty() && previous != null && captions.isPlain(line, previous);
        TotalLabel label = plain ? null : captions.label(line);
        if (label == null && gaps == 0) {
            addRow(line);
            return false;
        }
        return addSuspect(line, label, gaps);
    }

    private boolean addSuspect(Line line, @Nullable TotalLabel label, int gaps) {
        closeHeadings();
        boolean repeats = captions.onlyRepeats(line, label, previous);
        boolean named = label != null && label.alone();
        boolean suspect = repeats || (label != null && named && !label.isStar() && captions.beginsWith(line, label));
        long rows = suspect ? sums.rowsTotalledAbove(amounts, named && repeats && gaps > 0) : 0;
        if (rows > 0) {
            evidence.addProven(line, label, rows, rows == sums.rows(), true);
            addTotal();
            return true;
        }
        boolean hidesSubtotals = suspect && named && sums.holdsSeveralTimes(amounts);
        if (suspect && label != null) {
            addUnproven(line, label, gaps, repeats);
        }
        boolean heads = label != null || (previous == null && repeats);
        addRow(line);
        if (hidesSubtotals) {
            evidence.addBelowHiddenSubtotals(line);
        }
        if (heads) {
            openHeading(new Heading(line, label, amounts.clone(), sums.here()));
        } else {
            captions.allowGaps(line);
        }
        return heads;
    }

    private void addUnproven(Line line, TotalLabel label, int gaps, boolean repeats) {
        boolean hasNumber = line.hasNumberAfter(label.column());
        if (label.noName() && hasNumber) {
            evidence.addCertain(line);
        }
        boolean bare = label.isStar() ? repeats : label.alone() && captions.onlyRepeats(line, label, null);
        evidence.addUnproven(line, label, bare && gaps > 0 && hasNumber);
    }

    private void addTotal() {
        sums.addTotal(amounts);
        notes.followTotal();
    }

    private void addRow(Line line) {
        sums.addRow(amounts, previous == null || !captions.isSameGroup(line, previous));
        previous = line;
        for (double amount : amounts) {
            if (!Double.isNaN(amount)) {
                evidence.addAmount(amount);
            }
        }
    }

    /** The first heading stays open to the end, since it may be the grand total. */
    private void openHeading(Heading heading) {
        if (headings.size() == OPEN_HEADINGS) {
            Heading first = headings.removeLast();
            headings.removeLast();
            headings.addLast(first);
        }
        headings.push(heading);
    }

    private void closeHeadings() {
        while (!headings.isEmpty() && close(headings.element())) {
            headings.pop();
        }
    }

    private boolean close(Heading heading) {
        long rows = sums.rowsTotalledSince(heading.start(), heading.amounts(), false);
        if (rows == 0 || !captions.onlyRepeats(heading.line(), heading.label(), previous)) {
            return false;
        }
        sums.removeRow(heading.amounts());
        evidence.addProven(heading.line(), heading.label(), rows, rows == sums.rows(), false);
        return true;
    }

    /** After the last row. */
    public FoundTotals finish() {
        while (!headings.isEmpty()) {
            close(headings.pop());
        }
        FoundTotals found = evidence.weigh(sums.rows());
        found.totals().or(notes.lines());
        return found;
    }
}

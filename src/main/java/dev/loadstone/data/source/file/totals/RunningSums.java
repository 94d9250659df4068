package dev.loadstone.data.source.file.totals;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** The sums of a table's amounts, from each of the rows at which a total's rows may begin. */
final class RunningSums {
    private static final int MOST_LEVELS = 4;
    private static final double FLOAT_NOISE = 1e-12;
    /** However many rounded amounts a total has, it is off by less than this share. */
    private static final double ROUNDING_SHARE = 0.01;

    /** The sums of the first rows. NaN, for an empty cell, adds nothing. */
    @SuppressWarnings("ArrayRecordComponent") // Points are never compared.
    record Point(double[] sums, long rows) {}

    /** Where a total was, or several in a row: a subtotal has level 1, and the total below it level 2. */
    private record Mark(Point point, int level) {}

    private final double[] lastDigits;
    private final double[] sums;
    private final double[] beforeGroup;
    private final double[] ofTotals;
    private final Deque<Mark> marks = new ArrayDeque<>();
    private long rows;
    private long rowsBeforeGroup;
    private int totalsInARow;

    /** @param lastDigits per amount, what its last digit is worth if it may have been rounded; otherwise 0 */
    RunningSums(double[] lastDigits) {
        this.lastDigits = lastDigits;
        sums = new double[lastDigits.length];
        beforeGroup = new double[lastDigits.length];
        ofTotals = new double[lastDigits.length];
        marks.push(new Mark(here(), Integer.MAX_VALUE));
    }

    Point here() {
        return new Point(sums.clone(), rows);
    }

    long rows() {
        return rows;
    }

    void addRow(double[] amounts, boolean beginsGroup) {
        if (totalsInARow > 0) {
            while (marks.element().level() <= totalsInARow) {
                marks.pop();
            }
            marks.push(new Mark(here(), totalsInARow));
            totalsInARow = 0;
        }
        if (beginsGroup) {
            System.arraycopy(sums, 0, beforeGroup, 0, sums.length);
            rowsBeforeGroup = rows;
        }
        add(sums, amounts, 1);
        rows++;
    }

    /** For a row that has turned out to be a total above its rows. */
    void removeRow(double[] amounts) {
        add(sums, amounts, -1);
        rows--;
    }

    void addTotal(double[] amounts) {
        add(ofTotals, amounts, 1);
        totalsInARow++;
    }

    private static void add(double[] into, double[] amounts, int sign) {
        for (int index = 0; index < into.length; index++) {
            into[index] += Double.isNaN(amounts[index]) ? 0 : sign * amounts[index];
        }
    }

    /** The greatest number of rows above of which the amounts are the total; 0 if there are none. */
    long rowsTotalledAbove(double[] amounts, boolean zeroCounts) {
        List<Point> starts = new ArrayList<>(marks.stream().map(Mark::point).toList());
        // A row that was taken for a subtotal may have been a real one, which the grand total includes.
        double[] withTotals = new double[sums.length];
        add(withTotals, ofTotals, -1);
        starts.add(new Point(withTotals, 0));
        if (rows - rowsBeforeGroup > 1) {
            starts.add(new Point(beforeGroup, rowsBeforeGroup));
        }
        return starts.stream()
                .mapToLong(start -> rowsTotalledSince(start, amounts, zeroCounts))
                .max()
                .orElse(0);
    }

    /** Whether the rows above hold the amounts several times, as they do if some are subtotals without a label. */
    boolean holdsSeveralTimes(double[] amounts) {
        Point start = marks.getLast().point();
        return IntStream.rangeClosed(2, MOST_LEVELS).anyMatch(times -> {
            double[] multiples =
                    Arrays.stream(amounts).map(amount -> amount * times).toArray();
            return rowsTotalledSince(start, multiples, false) > times;
        });
    }

    /** One amount that adds up will do: a total may hold an average or a year beside it. */
    long rowsTotalledSince(Point start, double[] amounts, boolean zeroCounts) {
        long count = rows - start.rows();
        for (int index = 0; index < sums.length; index++) {
            double sum = sums[index] - start.sums()[index];
            double noise = FLOAT_NOISE * (Math.abs(sums[index]) + Math.abs(sum)) + FLOAT_NOISE;
            double rounding = Math.min(
                    lastDigits[index] * Math.floor(Math.sqrt((double) count - 1) + 0.5),
                    Math.abs(sum) * ROUNDING_SHARE);
            if ((zeroCounts || amounts[index] != 0) && Math.abs(amounts[index] - sum) <= noise + rounding) {
                return count;
            }
        }
        return 0;
    }
}

package dev.loadstone.app.ui.design;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Pairs the lines of two texts along their longest common subsequence. */
final class LineDiff {
    /** Past this, what lies between the common start and end is shown as replaced. */
    private static final long MOST_COMPARISONS = 9_000_000;

    private LineDiff() {}

    /** A side is null where only the other has a line. */
    record Pair(@Nullable String left, @Nullable String right) {
        boolean isSame() {
            return Objects.equals(left, right);
        }
    }

    static List<Pair> of(String before, String after) {
        List<String> left = before.lines().toList();
        List<String> right = after.lines().toList();
        int shorter = Math.min(left.size(), right.size());
        int start = 0;
        while (start < shorter && left.get(start).equals(right.get(start))) {
            start++;
        }
        int end = 0;
        while (end < shorter - start && left.get(left.size() - 1 - end).equals(right.get(right.size() - 1 - end))) {
            end++;
        }
        List<Pair> pairs = new ArrayList<>();
        sideBySide(left.subList(0, start), right.subList(0, start), pairs);
        align(left.subList(start, left.size() - end), right.subList(start, right.size() - end), pairs);
        sideBySide(
                left.subList(left.size() - end, left.size()), right.subList(right.size() - end, right.size()), pairs);
        return pairs;
    }

    private static void align(List<String> left, List<String> right, List<Pair> pairs) {
        if ((long) left.size() * right.size() > MOST_COMPARISONS) {
            sideBySide(left, right, pairs);
            return;
        }
        int[][] common = commonLengths(left, right);
        int leftDone = 0;
        int rightDone = 0;
        int row = 0;
        int column = 0;
        while (row < left.size() && column < right.size()) {
            if (left.get(row).equals(right.get(column))) {
                sideBySide(left.subList(leftDone, row), right.subList(rightDone, column), pairs);
                pairs.add(new Pair(left.get(row), right.get(column)));
                leftDone = ++row;
                rightDone = ++column;
            } else if (common[row + 1][column] >= common[row][column + 1]) {
                row++;
            } else {
                column++;
            }
        }
        sideBySide(left.subList(leftDone, left.size()), right.subList(rightDone, right.size()), pairs);
    }

    /** For each pair of starting lines, how many lines the two rests have in common. */
    private static int[][] commonLengths(List<String> left, List<String> right) {
        int[][] common = new int[left.size() + 1][right.size() + 1];
        for (int row = left.size() - 1; row >= 0; row--) {
            for (int column = right.size() - 1; column >= 0; column--) {
                common[row][column] = left.get(row).equals(right.get(column))
                        ? common[row + 1][column + 1] + 1
                        : Math.max(common[row + 1][column], common[row][column + 1]);
            }
        }
        return common;
    }

    private static void sideBySide(List<String> left, List<String> right, List<Pair> pairs) {
        for (int line = 0; line < Math.max(left.size(), right.size()); line++) {
            pairs.add(
                    new Pair(line < left.size() ? left.get(line) : null, line < right.size() ? right.get(line) : null));
        }
    }
}

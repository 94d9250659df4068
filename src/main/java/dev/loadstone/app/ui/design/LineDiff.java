package dev.loadstone.app.ui.design;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.algorithm.myers.MyersDiff;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Pairs the lines of two texts so that equal lines stand side by side. */
final class LineDiff {
    /** The time grows with the square of the differences. Past this many, the texts are shown line by line. */
    private static final int MOST_DIFFERENCES = 6_000;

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
        List<Pair> pairs = new ArrayList<>();
        try {
            for (AbstractDelta<String> run : DiffUtils.diff(left, right, new MyersDiff<>(), new Limit(), true)
                    .getDeltas()) {
                sideBySide(run.getSource().getLines(), run.getTarget().getLines(), pairs);
            }
        } catch (CancellationException tooDifferent) {
            sideBySide(left, right, pairs);
        }
        return pairs;
    }

    private static final class Limit implements DiffAlgorithmListener {
        @Override
        public void diffStart() {}

        @Override
        public void diffStep(int differences, int most) {
            if (differences > MOST_DIFFERENCES) {
                throw new CancellationException();
            }
        }

        @Override
        public void diffEnd() {}
    }

    private static void sideBySide(List<String> left, List<String> right, List<Pair> pairs) {
        for (int line = 0; line < Math.max(left.size(), right.size()); line++) {
            pairs.add(
                    new Pair(line < left.size() ? left.get(line) : null, line < right.size() ? right.get(line) : null));
        }
    }
}

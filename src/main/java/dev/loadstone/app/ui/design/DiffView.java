package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import dev.loadstone.app.ui.parts.Formats;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Two texts side by side. Long runs of equal lines are folded. */
public final class DiffView extends Div {
    private static final int CONTEXT_LINES = 4;
    private static final int LINES_NEVER_FOLDED = 30;

    public DiffView(String leftTitle, String left, String rightTitle, String right) {
        addClassName("diff");
        add(cell(leftTitle, "title"), cell(rightTitle, "title"));
        List<LineDiff.Pair> pairs = LineDiff.of(left, right);
        int folded = 0;
        for (int line = 0; line < pairs.size(); line++) {
            List<LineDiff.Pair> near =
                    pairs.subList(Math.max(0, line - CONTEXT_LINES), Math.min(pairs.size(), line + CONTEXT_LINES + 1));
            if (pairs.size() > LINES_NEVER_FOLDED && near.stream().allMatch(LineDiff.Pair::isSame)) {
                folded++;
                continue;
            }
            addFold(folded);
            folded = 0;
            LineDiff.Pair pair = pairs.get(line);
            add(
                    cell(pair.left(), pair.isSame() ? "same" : "removed"),
                    cell(pair.right(), pair.isSame() ? "same" : "added"));
        }
        addFold(folded);
    }

    /** A large model has thousands of lines, so the differences are found only when they are asked for. */
    static Details folded(Component summary, Supplier<DiffView> diff) {
        Details details = new Details(summary);
        details.addOpenedChangeListener(toggle -> {
            if (details.getContent().findAny().isEmpty()) {
                details.add(diff.get());
            }
        });
        return details;
    }

    private void addFold(int lines) {
        if (lines > 0) {
            add(cell(Formats.count(lines, "equal line"), "fold"));
        }
    }

    private static Div cell(@Nullable String text, String className) {
        Div cell = new Div(text == null ? "" : text);
        cell.addClassName(text == null ? "absent" : className);
        return cell;
    }
}

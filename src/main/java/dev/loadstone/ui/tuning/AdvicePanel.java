package dev.loadstone.ui.tuning;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.advice.Advice;
import dev.loadstone.advice.Advisor;
import dev.loadstone.catalog.Access;
import dev.loadstone.model.ObjectKind;
import dev.loadstone.model.Words;
import dev.loadstone.ui.design.DesignPaths;
import dev.loadstone.ui.parts.Buttons;
import dev.loadstone.ui.parts.Formats;
import dev.loadstone.ui.parts.Layouts;
import dev.loadstone.ui.parts.Notices;
import dev.loadstone.ui.parts.Panel;
import dev.loadstone.ui.parts.StatusBadge;
import dev.loadstone.ui.parts.Tone;
import java.util.List;
import java.util.function.Supplier;

/** Findings in their rank, each with a link to its place and, for a missing index, a button that adds it. */
public final class AdvicePanel extends Panel {
    private final transient Advisor advisor;
    private final transient Supplier<List<Advice>> source;
    private final Div entries = new Div();

    public AdvicePanel(Advisor advisor, Supplier<List<Advice>> source) {
        super("Advice", "What would make this load faster or safer, the costliest first");
        this.advisor = advisor;
        this.source = source;
        entries.addClassName("advice-list");
        add(entries);
        refresh();
    }

    private void refresh() {
        List<Advice> found = source.get();
        entries.removeAll();
        found.forEach(advice -> entries.add(entry(advice)));
        if (found.isEmpty()) {
            entries.add(Layouts.muted("The advisor finds nothing to improve."));
        }
    }

    private Div entry(Advice advice) {
        String place = advice.where() + (advice.line() == 0 ? "" : ", line " + advice.line());
        Div heading = Layouts.row(
                new StatusBadge(advice.code().endangersResult() ? Tone.CAUTION : Tone.NEUTRAL, Words.of(advice.code())),
                Layouts.fill(new Anchor(
                        DesignPaths.of(advice.object(), advice.where(), Math.max(1, advice.line())),
                        advice.object().name() + " · " + place)));
        Advice.Index index = advice.index();
        if (index != null && Access.mayChange(ObjectKind.STORE)) {
            heading.add(Buttons.small("Add the index", () -> {
                advisor.addIndex(index);
                Notices.success(index.store() + " has the index now.");
                refresh();
            }));
        }
        Double millis = advice.millis();
        if (millis != null) {
            heading.add(new Span(Formats.duration(millis)));
        }
        return new Div(heading, new Div(advice.message()), Layouts.muted(advice.fix()));
    }
}

package dev.loadstone.app.ui.tuning;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.DraftQuestion;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.advice.Advice;
import dev.loadstone.service.advice.Advisor;
import dev.loadstone.service.catalog.ModelAccess;
import dev.loadstone.service.catalog.WorkingCopy;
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
        if (index != null && ModelAccess.mayChange(ObjectKind.STORE)) {
            WorkingCopy store = advisor.storeOf(index);
            heading.add(Buttons.small(
                    "Add the index",
                    () -> DraftQuestion.beforeOvertaking(List.of(store), "Add the index", () -> add(index, store))));
        }
        Double millis = advice.millis();
        if (millis != null) {
            heading.add(new Span(Formats.duration(millis)));
        }
        return new Div(heading, new Div(advice.message()), Layouts.muted(advice.fix()));
    }

    private void add(Advice.Index index, WorkingCopy store) {
        try {
            advisor.addIndex(index, store);
            Notices.success(index.store() + " has the index now.");
        } finally {
            refresh();
        }
    }
}

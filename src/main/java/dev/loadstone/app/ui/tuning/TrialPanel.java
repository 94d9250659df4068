package dev.loadstone.app.ui.tuning;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.DraftQuestion;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.advice.trial.Trial;
import dev.loadstone.service.advice.trial.TrialSettings;
import dev.loadstone.service.advice.trial.Trials;
import dev.loadstone.service.catalog.ModelAccess;
import dev.loadstone.service.catalog.WorkingCopy;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Tries a DTP's settings, and draws each trial as a bar when it ends. */
final class TrialPanel extends Panel {
    private final transient Name dtp;
    private final transient Trials trials;
    private final transient Background background;
    private final transient List<Trial> ended = new ArrayList<>();
    private final Button start = Buttons.primary("Try settings", this::search);
    private final Div chart = new Div();
    private final Div verdict = Layouts.row();
    private volatile boolean attached = true;

    TrialPanel(Name dtp, Trials trials, Background background) {
        super(
                "Settings",
                "Runs up to " + Formats.count(Trials.SAMPLE_ROWS, "row")
                        + " through every step but the write. Nothing is stored.");
        this.dtp = dtp;
        this.trials = trials;
        this.background = background;
        chart.addClassName("trial-chart");
        verdict.add(Layouts.muted("Try package sizes, worker counts and lookup strategies to see which is fastest."));
        add(chart, verdict);
        actions(start);
        addDetachListener(left -> attached = false);
    }

    private void search() {
        UI ui = UI.getCurrent();
        List<WorkingCopy> basis = trials.basisOf(dtp);
        ended.clear();
        chart.removeAll();
        start.setEnabled(false);
        say(Layouts.muted("Trying…"));
        background.run(
                () -> trials.search(
                        dtp,
                        trial -> attached
                                && Background.access(ui, () -> {
                                    ended.add(trial);
                                    draw(ended, null);
                                })),
                search -> conclude(search, basis),
                failure -> {
                    start.setEnabled(true);
                    say(new Callout(Tone.NEGATIVE, failure.message()));
                });
    }

    private void conclude(Trials.Search search, List<WorkingCopy> basis) {
        start.setEnabled(true);
        Trial own = search.trials().get(0);
        Trial best = search.best();
        draw(search.trials(), best);
        if (best.equals(own)) {
            say(new Span("No other setting is notably faster than the present ones."));
            return;
        }
        say(new Span(String.format(
                Locale.ROOT,
                "The best ran %.1f times as fast as the present settings.",
                best.rowsPerSecond() / own.rowsPerSecond())));
        if (ModelAccess.mayChange(ObjectKind.DTP)) {
            verdict.add(Buttons.small("Apply the best", () -> apply(best.settings(), trials.withPresentDrafts(basis))));
        }
    }

    private void apply(TrialSettings settings, List<WorkingCopy> basis) {
        DraftQuestion.beforeOvertaking(trials.changedBy(settings, basis), "Apply", () -> {
            trials.apply(settings, basis);
            say(new Span(dtp + " now runs with " + describe(settings) + "."));
        });
    }

    private void say(Component message) {
        verdict.removeAll();
        verdict.add(message);
    }

    private void draw(List<Trial> shown, @Nullable Trial best) {
        double fastest = shown.stream().mapToDouble(Trial::rowsPerSecond).max().orElseThrow();
        chart.removeAll();
        for (Trial trial : shown) {
            Div label = Layouts.row(new Span(describe(trial.settings())));
            if (trial.equals(shown.get(0))) {
                label.add(new StatusBadge(Tone.NEUTRAL, "Present"));
            }
            if (trial.equals(best)) {
                label.add(new StatusBadge(Tone.POSITIVE, "Best"));
            }
            Div bar = new Div();
            bar.addClassName("bar");
            bar.setClassName("best", trial.equals(best));
            bar.setWidth(Math.round(100 * trial.rowsPerSecond() / fastest) + "%");
            chart.add(label, bar, new Span(Formats.count(Math.round(trial.rowsPerSecond())) + " rows/s"));
        }
    }

    private static String describe(TrialSettings settings) {
        return "packages of " + Formats.count(settings.packageSize()) + ", "
                + Formats.count(settings.workers(), "worker")
                + (settings.strategy() == null ? "" : ", lookups per " + Words.of(settings.strategy()));
    }
}

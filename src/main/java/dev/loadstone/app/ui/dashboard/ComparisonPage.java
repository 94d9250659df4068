package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import dev.loadstone.app.ui.design.DiffView;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GlossaryTerm;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.DashboardPaths;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.dashboard.RequestComparison;
import dev.loadstone.service.dashboard.RunDifference;
import dev.loadstone.service.request.RequestSummary;
import java.util.List;

/** Two requests side by side, under a sentence that says what made the difference. */
final class ComparisonPage extends Div {
    private final transient RequestComparison comparison;

    ComparisonPage(RequestComparison comparison) {
        this.comparison = comparison;
        ComparedLines lines = new ComparedLines(comparison);
        addClassNames("stack", "dashboard");
        add(
                summary(),
                requests(),
                pairs(
                        new Panel("Figures", "", table(lines.figures())),
                        new Panel(GlossaryTerm.TIME_BY_STEP, "", table(lines.steps())),
                        new Panel("Settings", "", table(lines.settings())),
                        modelChanges(lines.model())));
        for (RequestComparison.ModelDifference difference : comparison.differences()) {
            RequestComparison.Texts texts = difference.texts();
            if (texts != null) {
                add(new Panel(
                        ComparedLines.label(difference),
                        "",
                        new DiffView(
                                ComparedLines.version(difference.firstVersion()),
                                texts.first(),
                                ComparedLines.version(difference.secondVersion()),
                                texts.second())));
            }
        }
        add(pairs(lines.lookups().entrySet().stream()
                .map(lookup -> new Panel("Lookup " + lookup.getKey(), "", table(lookup.getValue())))
                .toArray(Component[]::new)));
    }

    private Callout summary() {
        RequestSummary first = comparison.first();
        RequestSummary second = comparison.second();
        for (RequestSummary request : List.of(first, second)) {
            if (request.publication() == null) {
                return new Callout(
                        Tone.NEUTRAL,
                        "#" + request.id() + " is " + Words.of(request.status())
                                + ", so its figures cover only the packages that it had written.");
            }
        }
        RunDifference change = comparison.change();
        if (!DashboardWording.isNoticeable(change)) {
            return new Callout(Tone.NEUTRAL, "#" + second.id() + " took about as long as #" + first.id() + ".");
        }
        boolean longer = change.extraMillis() > 0;
        String split = change.cause() == RunDifference.Cause.BOTH
                ? " (" + Formats.duration(Math.abs(change.millisForVolume())) + " and "
                        + Formats.duration(Math.abs(change.millisForPace())) + ")"
                : "";
        return new Callout(
                longer ? Tone.CAUTION : Tone.POSITIVE,
                "#%d took %s %s than #%d: %s%s. %s"
                        .formatted(
                                second.id(),
                                Formats.duration(Math.abs(change.extraMillis())),
                                longer ? "longer" : "less",
                                first.id(),
                                DashboardWording.cause(change),
                                split,
                                DashboardWording.mainStep(change)));
    }

    private Div requests() {
        ReportTable<RequestSummary> table = new ReportTable<RequestSummary>()
                .text(
                        GlossaryTerm.REQUEST,
                        5,
                        request -> ReportCell.link("#" + request.id(), MonitorPaths.request(request.id())))
                .text(
                        GlossaryTerm.DTP,
                        0,
                        request -> ReportCell.link(request.dtp(), DashboardPaths.trendOfDtp(Name.ofId(request.dtp()))))
                .text("Started", 12, request -> ReportCell.of(Formats.time(request.createdAt())))
                .text("By", 12, request -> ReportCell.of(request.startedBy()))
                .text("Status", 7, request -> new ReportCell.Badge(StatusLook.of(request.status()), "", null));
        Div frame = new Div(table.show(List.of(comparison.first(), comparison.second())));
        frame.addClassName("panel");
        return frame;
    }

    private Panel modelChanges(List<ComparedLine> changed) {
        Panel panel = new Panel("Model changes", "");
        if (changed.isEmpty()) {
            panel.add(Layouts.muted(
                    comparison.knowsVersions()
                            ? "None. Both used the same version of every object."
                            : "Not known: one of the requests has not begun to read."));
            return panel;
        }
        panel.add(table(changed));
        if (comparison.differences().stream().anyMatch(difference -> difference.texts() == null)) {
            panel.add(Layouts.muted("Your role shows that an object changed, but not its text."));
        }
        return panel;
    }

    private ReportTable<ComparedLine> table(List<ComparedLine> lines) {
        return new ReportTable<ComparedLine>()
                .text("", 0, ComparedLine::labelCell)
                .number("#" + comparison.first().id(), 5.75, line -> line.show(line.first()))
                .number("#" + comparison.second().id(), 5.75, line -> line.show(line.second()))
                .number("Difference", 5.5, ComparedLine::difference)
                .show(lines);
    }

    private static Div pairs(Component... panels) {
        Div pairs = new Div(panels);
        pairs.addClassName("pairs");
        return pairs;
    }
}

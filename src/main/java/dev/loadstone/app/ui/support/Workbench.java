package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.monitor.LoadsView;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.DraftQuestion;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Failure;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.app.ui.paths.SupportPaths;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.service.load.RequestOffers;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.simulation.PackageInput;
import dev.loadstone.service.simulation.Simulation;
import dev.loadstone.service.simulation.SimulationSetup;
import dev.loadstone.service.simulation.debug.Breakpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs simulations of one DTP, and shows the last one beside its code. */
final class Workbench extends Div {
    private final transient WorkbenchServices tools;
    private final DtpDefinition dtp;
    private final InputForm form;
    private final PageHeader header;
    private final Div notice = Layouts.stack();
    private final Div main = Layouts.fill(Layouts.stack());
    private final CodePanel code;
    private transient InputForm.@Nullable Wanted read;
    private transient @Nullable Simulation shown;
    private @Nullable DebugPanel debugging;
    private @Nullable ResultTabs lastResults;
    private int runs;

    Workbench(WorkbenchServices tools, DtpDefinition dtp, InputForm form) {
        this.tools = tools;
        this.dtp = dtp;
        this.form = form;
        Anchor transformation = new Anchor(
                DesignPaths.of(new ObjectId(ObjectKind.TRANSFORMATION, dtp.transformation())),
                dtp.transformation().toString());
        header = new PageHeader(
                        Caption.title(dtp),
                        new Span(
                                new Span("Simulates "),
                                transformation,
                                new Span(". It stores nothing and moves no delta.")))
                .under("Loads", LoadsView.class);
        code = new CodePanel(this::runAgain, this::saveDrafts);
        form.onSubmit(() -> simulate(0));
        Div panes = Layouts.fill(Layouts.row(main, code));
        panes.addClassName("stretched");
        addClassNames("stack", "workbench");
        add(header, form, notice, panes);
    }

    /** Reads the rows anew, and opens the result at the record if that is not 0. */
    void simulate(int record) {
        InputForm.Wanted wanted = form.wanted();
        SimulationSetup setup = begin();
        inBackground(() -> tools.simulations().simulate(setup, wanted.choice(), wanted.filter()), simulation -> {
            read = wanted;
            show(simulation, record);
        });
    }

    private void runAgain() {
        Simulation last = shown;
        if (last == null) {
            simulate(0);
            return;
        }
        SimulationSetup setup = begin();
        inBackground(() -> tools.simulations().repeat(setup, last.input()), simulation -> show(simulation, 0));
    }

    private void debug() {
        InputForm.Wanted wanted = form.wanted();
        SimulationSetup setup = begin();
        // Filter routines run only while rows are read.
        PackageInput known = shown != null && wanted.equals(read) && !code.hasFilterRoutines() ? shown.input() : null;
        List<Breakpoint> breakpoints = code.breakpoints().all();
        DebugPanel panel = new DebugPanel(
                code,
                simulation -> {
                    read = wanted;
                    show(simulation, 0);
                    explainUnreachedFilter();
                },
                this::fail);
        runs++;
        try {
            panel.steer(
                    known == null
                            ? tools.debugger().start(setup, wanted.choice(), wanted.filter(), breakpoints, panel)
                            : tools.debugger().start(setup, known, breakpoints, panel));
        } catch (RuntimeException refused) {
            fail(Failure.of(refused));
            return;
        }
        debugging = panel;
        header.badges(new StatusBadge(Tone.ACTIVE, VaadinIcon.BUG, "Debugging"));
        main.removeAll();
        main.add(Layouts.fill(panel));
    }

    private void explainUnreachedFilter() {
        if (!form.runsFilter()
                && code.breakpoints().all().stream().anyMatch(breakpoint -> Breakpoint.isFilter(breakpoint.where()))) {
            notice.add(new Callout(
                    Tone.NEUTRAL, "The DTP's filter does not apply to these rows, so its routines were not run."));
        }
    }

    private SimulationSetup begin() {
        endDebugging();
        notice.removeAll();
        code.show(
                tools.simulations().code(form.setup(dtp.name(), List.of())),
                tools.models().model());
        header.badges(new StatusBadge(Tone.ACTIVE, "Running"));
        main.removeAll();
        main.add(new EmptyState(VaadinIcon.FLASK, "Running the package", "Nothing is stored."));
        offerActions(null);
        return form.setup(dtp.name(), code.edits());
    }

    private void endDebugging() {
        if (debugging != null) {
            debugging.abandon();
            debugging = null;
        }
    }

    /** Only the latest run may show its outcome. */
    private <T> void inBackground(Supplier<T> work, Consumer<T> onResult) {
        int run = ++runs;
        Consumer<Failure> onFailure = failure -> {
            if (run == runs) {
                fail(failure);
            }
        };
        tools.background()
                .run(
                        work,
                        result -> {
                            try {
                                if (run == runs && isAttached()) {
                                    onResult.accept(result);
                                }
                            } catch (RuntimeException thrown) {
                                onFailure.accept(Failure.of(thrown));
                            }
                        },
                        onFailure);
    }

    private void fail(Failure failure) {
        endDebugging();
        header.badges();
        code.showProblems(failure.problems());
        main.removeAll();
        main.add(new EmptyState(VaadinIcon.FLASK, "No result", failure.message()));
    }

    private void show(Simulation simulation, int record) {
        endDebugging();
        shown = simulation;
        form.showing(simulation.input());
        header.badges(
                simulation.green()
                        ? new StatusBadge(
                                Tone.POSITIVE, "Package " + simulation.input().number() + " would be green")
                        : new StatusBadge(
                                Tone.NEGATIVE, "Package " + simulation.input().number() + " would be red"));
        ResultTabs results = new ResultTabs(simulation);
        Consumer<LoadMessage> explain = message -> {
            notice.removeAll();
            notice.add(new CausePanel(simulation, message));
            code.blame(message.where(), message.line());
        };
        results.onMessage(explain);
        main.removeAll();
        main.add(Layouts.fill(results));
        Optional<LoadMessage> cause = simulation.messages().stream()
                .filter(message -> record == 0 ? message.isError() : message.record() == record)
                .min(Comparator.comparing(
                        message -> !message.equals(simulation.result().failure())));
        cause.ifPresent(explain);
        int sought = cause.map(LoadMessage::record).orElse(record);
        results.reveal(sought);
        if (sought == 0 && lastResults != null) {
            results.openTabLike(lastResults);
        }
        lastResults = results;
        simulation.input().notes().forEach(note -> notice.add(new Callout(Tone.CAUTION, note)));
        offerActions(simulation);
    }

    /** Only a result that is on the screen can be kept. */
    private void offerActions(@Nullable Simulation result) {
        List<Component> actions = new ArrayList<>();
        form.request()
                .ifPresent(
                        request -> actions.addAll(requestActions(tools.monitor().request(request.id()))));
        if (result != null && CurrentUser.has(Role.MODELER)) {
            actions.add(Buttons.plain("Keep as a test", () -> askToKeep(result)));
        }
        if (code.hasRoutines()) {
            actions.add(Buttons.plain("Debug", this::debug));
        }
        actions.add(Buttons.primary("Simulate", () -> simulate(0)));
        header.actions(actions.toArray(Component[]::new));
    }

    private List<Component> requestActions(RequestSummary request) {
        List<Component> actions =
                new ArrayList<>(List.of(new Anchor(MonitorPaths.request(request.id()), "Request #" + request.id())));
        RequestOffers offers = tools.loads().offers(request);
        if (offers.has(RequestOffers.Action.ROLL_BACK)) {
            actions.add(Buttons.plain(
                    "Roll back",
                    () -> tools.loads()
                            .askToRollBack(request, () -> SupportPaths.open(MonitorPaths.request(request.id())))));
        }
        if (offers.has(RequestOffers.Action.RESUME)) {
            actions.add(Buttons.plain("Resume", () -> askToResume(request.id())));
        }
        return actions;
    }

    /** A green simulation of code that is not active says nothing about the resumed request. */
    private void askToResume(long request) {
        Runnable resume = () -> {
            endDebugging();
            tools.loads().resume(request);
            SupportPaths.open(MonitorPaths.request(request));
        };
        if (hasEdits() || form.usesDrafts()) {
            new Confirmation("Resume with the active version?", "Resume", resume)
                    .text(
                            "Loads run neither edits nor drafts. To resume with what you see here, activate it in the designer first.")
                    .open();
        } else {
            resume.run();
        }
    }

    boolean hasEdits() {
        return !code.edits().isEmpty();
    }

    private void saveDrafts() {
        List<WorkingCopy> seen = code.edits().stream()
                .map(edit -> tools.drafts().open(edit.id()))
                .toList();
        DraftQuestion.beforeExtending(seen, "Save", () -> {
            code.saveTo(tools.drafts(), seen);
            form.switchToDrafts();
            Notices.success("Saved as a draft. Activate it in the designer.");
            runAgain();
        });
    }

    private void askToKeep(Simulation simulation) {
        if (hasEdits()) {
            throw new Refusal("Save the edited code as a draft first: the test belongs to that code.");
        }
        new KeepDialog(tools.tests(), simulation, tools.tests().make(simulation)).open();
    }
}

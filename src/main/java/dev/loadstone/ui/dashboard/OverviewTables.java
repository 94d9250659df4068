package dev.loadstone.ui.dashboard;

import com.vaadin.flow.component.html.Div;
import dev.loadstone.chain.ChainRun;
import dev.loadstone.chain.Readiness;
import dev.loadstone.dashboard.Overview;
import dev.loadstone.dashboard.Titled;
import dev.loadstone.monitor.RequestSummary;
import dev.loadstone.monitor.Status;
import dev.loadstone.security.CurrentUser;
import dev.loadstone.security.Role;
import dev.loadstone.ui.chain.ChainLooks;
import dev.loadstone.ui.chain.ChainPaths;
import dev.loadstone.ui.monitor.MonitorPaths;
import dev.loadstone.ui.monitor.StatusLook;
import dev.loadstone.ui.parts.Formats;
import dev.loadstone.ui.parts.Panel;
import dev.loadstone.ui.parts.Term;
import dev.loadstone.ui.parts.Tone;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The overview's chains, running loads, error stacks and stores. A table without rows is left out. */
final class OverviewTables extends Div {
    private final transient Supplier<Overview> overview;
    private final transient List<Runnable> refreshers = new ArrayList<>();
    private final boolean seesRows = CurrentUser.has(Role.SUPPORT);

    OverviewTables(Supplier<Overview> overview) {
        this.overview = overview;
        addClassNames("stack", "dashboard");
        panel("Chains", chains(), Overview::chains);
        panel("Loads in progress", loads(), Overview::loads);
        panel("Error stacks", errorStacks(), Overview::errorStacks);
        panel("Stores", stores(), Overview::stores);
    }

    void refresh() {
        refreshers.forEach(Runnable::run);
    }

    private <T> void panel(String title, ReportTable<T> table, Function<Overview, List<T>> items) {
        Panel panel = new Panel(title, "", table);
        add(panel);
        refreshers.add(() -> {
            List<T> shown = items.apply(overview.get());
            panel.setVisible(!shown.isEmpty());
            table.show(shown);
        });
    }

    private ReportTable<Readiness> chains() {
        return new ReportTable<Readiness>()
                .text(
                        Term.CHAIN,
                        13,
                        chain -> Cell.of(
                                new Titled(chain.chain().id(), chain.chain().description()),
                                ChainPaths.chain(chain.chain().name())))
                .text(
                        "State",
                        6.5,
                        chain -> new Cell.Badge(
                                ChainLooks.of(chain.state()),
                                "",
                                chain.latest() == null ? null : ChainPaths.run(chain.latest())))
                .text("Why", 0, chain -> Cell.of(chain.explanation(), deadline(chain)))
                .text("Last ready", 7.5, chain -> past(chain.readyAt()))
                .text(
                        "Next run",
                        7.5,
                        chain -> chain.nextRun() == null ? Cell.quiet("By hand") : Cell.of(moment(chain.nextRun())))
                .number(
                        Term.OPEN_ERROR_ROWS,
                        6.5,
                        chain -> errors(overview.get().openErrors(chain)))
                .number(Term.ON_TIME_RATE, 4, chain -> onTime(chain.onTime()));
    }

    private String deadline(Readiness chain) {
        ChainRun run = chain.latest();
        if (chain.missedDeadline() != null) {
            return "Deadline missed: " + moment(chain.missedDeadline());
        }
        return run == null || run.deadlineAt() == null || run.status() == Status.GREEN
                ? ""
                : "Deadline: " + moment(run.deadlineAt());
    }

    private static Cell onTime(Readiness.OnTime onTime) {
        return onTime.deadlines() == 0
                ? Cell.quiet(Formats.NONE)
                : Cell.of(
                        Formats.percent(onTime.met(), onTime.deadlines()), onTime.met() + " of " + onTime.deadlines());
    }

    private ReportTable<Overview.ActiveLoad> loads() {
        return new ReportTable<Overview.ActiveLoad>()
                .text(
                        Term.DTP,
                        0,
                        load -> Cell.of(
                                load.dtp(), MonitorPaths.request(load.request().id())))
                .text("Progress", 12, load -> progress(load.request()))
                .number(
                        "Rows read",
                        7,
                        load -> Cell.of(
                                Formats.count(load.request().totals().rows().read())))
                .number(
                        "Running for",
                        7,
                        load -> load.request().startedAt() == null
                                ? Cell.EMPTY
                                : Cell.of(Wording.roughly(
                                        Duration.ofMillis(load.request().millis()))))
                .number(Term.EXPECTED_END, 9, load -> expected(load.expectedEnd()));
    }

    private static Cell progress(RequestSummary request) {
        String phase = request.status() == Status.QUEUED
                ? "Waiting"
                : request.publishingAt() != null
                        ? "Activating"
                        : request.estimatedRows() > 0 ? (int) (request.progress() * 100) + "%" : "Reading";
        return new Cell.Bar(phase, request.estimatedRows() > 0 ? request.progress() : 0);
    }

    private Cell expected(@Nullable Instant end) {
        return end == null
                ? Cell.quiet("Not known")
                : Cell.of(
                        "in about "
                                + Wording.roughly(
                                        Duration.between(overview.get().at(), end)),
                        moment(end));
    }

    private ReportTable<Overview.OpenErrors> errorStacks() {
        return new ReportTable<Overview.OpenErrors>()
                .text(
                        Term.DTP,
                        0,
                        stack -> Cell.of(
                                stack.dtp(),
                                seesRows
                                        ? MonitorPaths.errors(stack.dtp().name())
                                        : MonitorPaths.requestsOf(stack.dtp().name())))
                .text("Since", 12, stack -> past(stack.since()))
                .text("Missing from", 16, stack -> Cell.of(stack.target().toString()))
                .number(Term.OPEN_ERROR_ROWS, 7, stack -> errors(stack.rows()));
    }

    private ReportTable<Overview.StoreState> stores() {
        return new ReportTable<Overview.StoreState>()
                .text(
                        "Store",
                        0,
                        store -> Cell.of(
                                store.store(),
                                seesRows ? MonitorPaths.store(store.store().name()) : null))
                .text(Term.DATA_AS_OF, 12, store -> store.asOf() == null ? Cell.quiet("No data") : past(store.asOf()))
                .text("Last load", 16, store -> lastLoad(store.lastRequest()))
                .number(Term.OPEN_ERROR_ROWS, 7, store -> errors(store.openErrors()));
    }

    private static Cell lastLoad(Overview.@Nullable LastRequest request) {
        return request == null
                ? Cell.quiet("Never run")
                : new Cell.Badge(StatusLook.of(request.status()), "", MonitorPaths.request(request.id()));
    }

    private static Cell errors(long rows) {
        return rows == 0 ? Cell.quiet("0") : Cell.badge(Tone.CAUTION, Formats.count(rows), null);
    }

    private Cell past(@Nullable Instant moment) {
        return moment == null
                ? Cell.quiet("Never")
                : Cell.of(moment(moment), Wording.age(moment, overview.get().at()));
    }

    private String moment(Instant moment) {
        return Wording.moment(moment, overview.get().at());
    }
}

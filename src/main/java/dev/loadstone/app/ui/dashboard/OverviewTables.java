package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.html.Div;
import dev.loadstone.app.ui.chain.ChainLooks;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GlossaryTerm;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.ChainPaths;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.Readiness;
import dev.loadstone.service.dashboard.ObjectTitle;
import dev.loadstone.service.dashboard.Overview;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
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
                        GlossaryTerm.CHAIN,
                        13,
                        chain -> ReportCell.of(
                                new ObjectTitle(
                                        chain.chain().id(), chain.chain().description()),
                                ChainPaths.chain(chain.chain().name())))
                .text(
                        "State",
                        7,
                        chain -> new ReportCell.Badge(
                                ChainLooks.of(chain),
                                "",
                                chain.latest() == null ? null : ChainPaths.run(chain.latest())))
                .text("Why", 0, chain -> ReportCell.of(chain.explanation(), deadline(chain)))
                .text("Last ready", 7.5, chain -> past(chain.readyAt()))
                .text(
                        "Next run",
                        7.5,
                        chain -> chain.nextRun() == null
                                ? ReportCell.quiet("By hand")
                                : ReportCell.of(moment(chain.nextRun())))
                .number(
                        GlossaryTerm.OPEN_ERROR_ROWS,
                        6.5,
                        chain -> errors(chain.data().openErrorRows()))
                .number(GlossaryTerm.ON_TIME_RATE, 4, chain -> onTime(chain.onTime()));
    }

    private String deadline(Readiness chain) {
        ChainRun run = chain.latest();
        if (chain.missedDeadline() != null) {
            return "Deadline missed: " + moment(chain.missedDeadline());
        }
        return run == null || run.deadlineAt() == null || run.status() == RequestStatus.GREEN
                ? ""
                : "Deadline: " + moment(run.deadlineAt());
    }

    private static ReportCell onTime(Readiness.OnTime onTime) {
        return onTime.deadlines() == 0
                ? ReportCell.quiet(Formats.NONE)
                : ReportCell.of(
                        Formats.percent(onTime.met(), onTime.deadlines()), onTime.met() + " of " + onTime.deadlines());
    }

    private ReportTable<Overview.ActiveLoad> loads() {
        return new ReportTable<Overview.ActiveLoad>()
                .text(
                        GlossaryTerm.DTP,
                        0,
                        load -> ReportCell.of(
                                load.dtp(), MonitorPaths.request(load.request().id())))
                .text("Progress", 12, load -> progress(load.request()))
                .number(
                        "Rows read",
                        7,
                        load -> ReportCell.of(
                                Formats.count(load.request().totals().rows().read())))
                .number(
                        "Running for",
                        7,
                        load -> load.request().startedAt() == null
                                ? ReportCell.EMPTY
                                : ReportCell.of(DashboardWording.roughly(
                                        Duration.ofMillis(load.request().millis()))))
                .number(GlossaryTerm.EXPECTED_END, 9, load -> expected(load.expectedEnd()));
    }

    static String phase(RequestSummary request) {
        return request.status() == RequestStatus.QUEUED
                ? "Waiting"
                : request.publishingAt() != null
                        ? "Activating"
                        : request.estimatedRows() > 0 ? (int) (request.progress() * 100) + "%" : "Reading";
    }

    private static ReportCell progress(RequestSummary request) {
        return new ReportCell.Bar(phase(request), request.estimatedRows() > 0 ? request.progress() : 0);
    }

    private ReportCell expected(@Nullable Instant end) {
        return end == null
                ? ReportCell.quiet("Not known")
                : ReportCell.of(
                        "in about "
                                + DashboardWording.roughly(
                                        Duration.between(overview.get().at(), end)),
                        moment(end));
    }

    private ReportTable<Overview.OpenErrors> errorStacks() {
        return new ReportTable<Overview.OpenErrors>()
                .text(
                        GlossaryTerm.DTP,
                        0,
                        stack -> ReportCell.of(
                                stack.dtp(),
                                seesRows
                                        ? MonitorPaths.errors(stack.dtp().name())
                                        : MonitorPaths.requestsOf(stack.dtp().name())))
                .text("Since", 12, stack -> past(stack.since()))
                .text("Missing from", 16, stack -> ReportCell.of(stack.target().toString()))
                .number(GlossaryTerm.OPEN_ERROR_ROWS, 7, stack -> errors(stack.rows()));
    }

    private ReportTable<Overview.StoreState> stores() {
        return new ReportTable<Overview.StoreState>()
                .text(
                        "Store",
                        0,
                        store -> ReportCell.of(
                                store.store(),
                                seesRows ? MonitorPaths.store(store.store().name()) : null))
                .text(
                        GlossaryTerm.DATA_AS_OF,
                        12,
                        store -> store.asOf() == null ? ReportCell.quiet("No data") : past(store.asOf()))
                .text("Last load", 16, store -> lastLoad(store.lastRequest()))
                .number(GlossaryTerm.OPEN_ERROR_ROWS, 7, store -> errors(store.openErrors()));
    }

    private static ReportCell lastLoad(Overview.@Nullable LastRequest request) {
        return request == null
                ? ReportCell.quiet("Never run")
                : new ReportCell.Badge(StatusLook.of(request.status()), "", MonitorPaths.request(request.id()));
    }

    private static ReportCell errors(long rows) {
        return rows == 0 ? ReportCell.quiet("0") : ReportCell.badge(Tone.CAUTION, Formats.count(rows), null);
    }

    private ReportCell past(@Nullable Instant moment) {
        return moment == null
                ? ReportCell.quiet("Never")
                : ReportCell.of(
                        moment(moment),
                        DashboardWording.age(moment, overview.get().at()));
    }

    private String moment(Instant moment) {
        return DashboardWording.moment(moment, overview.get().at());
    }
}

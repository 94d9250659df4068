package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GlossaryTerm;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.Sheet;
import dev.loadstone.app.ui.parts.XlsxDownload;
import dev.loadstone.app.ui.paths.DashboardPaths;
import dev.loadstone.service.dashboard.Costs;
import dev.loadstone.service.dashboard.ObjectTitle;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;

@Route(value = "costs", layout = MainLayout.class)
@PageTitle("Costs · Loadstone")
@RolesAllowed("VIEWER")
@NavigationEntry(section = NavigationEntry.Section.MONITOR, label = "Costs", icon = VaadinIcon.TIMER, order = 24)
public class CostsView extends Screen implements BeforeEnterObserver {
    private final transient Costs costs;
    private final PeriodPicker period = new PeriodPicker(this::putChoiceInAddress);
    private final Div content = Layouts.stack();
    private transient Costs.Report report = new Costs.Report(0, List.of(), List.of());

    public CostsView(Costs costs) {
        this.costs = costs;
        scrollAsWhole();
        content.addClassName("dashboard");
        add(
                new PageHeader("Costs", "The most expensive routines and lookups of all green loads")
                        .actions(period, new XlsxDownload("costs", this::sheets)),
                content);
    }

    private void putChoiceInAddress() {
        UI.getCurrent().navigate(CostsView.class, period.parameters());
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        report = costs.of(period.read(event.getLocation().getQueryParameters()));
        content.removeAll();
        if (!report.routines().isEmpty()) {
            content.add(new Panel(
                    "Routines",
                    "The share is of the " + Formats.duration(report.workMillis())
                            + " that all workers spent on all packages.",
                    routines()));
        }
        if (!report.lookups().isEmpty()) {
            content.add(new Panel(
                    "Lookups and SELECTs",
                    "By the time spent waiting for the database. A SELECT is named by its routine and line.",
                    lookups()));
        }
        if (content.getComponentCount() == 0) {
            content.add(new EmptyState(
                    VaadinIcon.TIMER,
                    "Nothing to rank",
                    "No load with a routine or a lookup turned green in this period. Choose a longer one."));
        }
    }

    private ReportTable<Costs.RoutineCost> routines() {
        double longest = report.routines().get(0).millis();
        return new ReportTable<Costs.RoutineCost>()
                .text(GlossaryTerm.ROUTINE, 12, cost -> ReportCell.of(cost.routine()))
                .text(GlossaryTerm.DTP, 0, cost -> dtp(cost.dtp()))
                .number("Runs", 4, cost -> ReportCell.of(Formats.count(cost.runs())))
                .number("Rows read", 7, cost -> ReportCell.of(Formats.count(cost.rowsRead())))
                .number(
                        "Per 1,000 rows",
                        7,
                        cost -> ReportCell.of(
                                cost.rowsRead() == 0
                                        ? Formats.NONE
                                        : Formats.duration(cost.millis() * 1000 / cost.rowsRead())))
                .number("Time", 9, cost -> time(cost.millis(), longest))
                .number("Share", 3.5, cost -> share(cost.millis()))
                .show(report.routines());
    }

    private ReportTable<Costs.LookupCost> lookups() {
        double longest = report.lookups().get(0).millis();
        return new ReportTable<Costs.LookupCost>()
                .text(GlossaryTerm.LOOKUP, 12, cost -> ReportCell.of(cost.name(), cost.store()))
                .text(GlossaryTerm.DTP, 0, cost -> dtp(cost.dtp()))
                .number("Reads", 7, cost -> ReportCell.of(Formats.count(cost.reads())))
                .number(GlossaryTerm.HIT_RATE, 4, cost -> ReportCell.of(Formats.percent(cost.hits(), cost.reads())))
                .number(GlossaryTerm.QUERIES, 7, cost -> ReportCell.of(Formats.count(cost.queries())))
                .number("Time", 9, cost -> time(cost.millis(), longest))
                .number("Share", 3.5, cost -> share(cost.millis()))
                .show(report.lookups());
    }

    private ReportCell dtp(ObjectTitle dtp) {
        return ReportCell.of(
                dtp,
                DashboardPaths.trendOfDtp(dtp.name()) + "&"
                        + period.parameters().getQueryString());
    }

    private static ReportCell time(double millis, double longest) {
        return new ReportCell.Bar(Formats.duration(millis), longest > 0 ? millis / longest : 0);
    }

    private ReportCell share(double millis) {
        return ReportCell.of(Formats.percent(Math.round(millis), Math.round(report.workMillis())));
    }

    private List<Sheet> sheets() {
        return List.of(
                Sheet.of("Routines", report.routines())
                        .column("Routine", Costs.RoutineCost::routine)
                        .column("DTP", cost -> cost.dtp().name())
                        .column("Runs", Costs.RoutineCost::runs)
                        .column("Rows read", Costs.RoutineCost::rowsRead)
                        .column("Time (ms)", Costs.RoutineCost::millis)
                        .column(
                                "Per 1,000 rows (ms)",
                                cost -> Sheet.ratio(cost.millis() * 1000, (double) cost.rowsRead()))
                        .column("Share", cost -> Sheet.ratio(cost.millis(), report.workMillis()))
                        .column("Description", cost -> cost.dtp().description())
                        .build(),
                Sheet.of("Lookups", report.lookups())
                        .column("Lookup", Costs.LookupCost::name)
                        .column("Store", Costs.LookupCost::store)
                        .column("DTP", cost -> cost.dtp().name())
                        .column("Runs", Costs.LookupCost::runs)
                        .column("Reads", Costs.LookupCost::reads)
                        .column("Hits", Costs.LookupCost::hits)
                        .column("Database queries", Costs.LookupCost::queries)
                        .column("Time (ms)", Costs.LookupCost::millis)
                        .column("Hit rate", cost -> Sheet.ratio((double) cost.hits(), (double) cost.reads()))
                        .column("Share", cost -> Sheet.ratio(cost.millis(), report.workMillis()))
                        .column("Description", cost -> cost.dtp().description())
                        .build());
    }
}

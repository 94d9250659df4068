package dev.loadstone.app.ui.dashboard;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Figure;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GlossaryTerm;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.XlsxDownload;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.chain.Readiness;
import dev.loadstone.service.dashboard.Overview;
import dev.loadstone.service.dashboard.Overviews;
import jakarta.annotation.security.RolesAllowed;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

@Route(value = "overview", layout = MainLayout.class)
@PageTitle("Overview · Loadstone")
@RolesAllowed("VIEWER")
@NavigationEntry(section = NavigationEntry.Section.MONITOR, label = "Overview", icon = VaadinIcon.DASHBOARD, order = 0)
public class OverviewView extends Screen {
    private final Span updated = new Span();
    private final Div verdict = new Div();
    private final Figure ready = new Figure("Chains ready", "");
    private final Figure running = new Figure("Loads in progress", "");
    private final Figure errors = new Figure(GlossaryTerm.OPEN_ERROR_ROWS, "");
    private final Figure onTime = new Figure(GlossaryTerm.ON_TIME_RATE, "");
    private final OverviewTables tables = new OverviewTables(this::overview);
    private final Div content = Layouts.stack(verdict, Figure.row(ready, running, errors, onTime), tables);
    private final EmptyState nothing = new EmptyState(
            VaadinIcon.DASHBOARD,
            "No stores yet",
            "Once a modeler has activated stores and a chain that loads them, this page tells whether their data is ready.");
    private transient Overview overview;
    private transient @Nullable Verdict shownVerdict;

    public OverviewView(Overviews overviews, OverviewFeed feed) {
        overview = overviews.current();
        scrollAsWhole();
        content.addClassName("dashboard");
        Span live = new Span("Live · ");
        live.addClassName("while-live");
        if (CurrentUser.has(Role.MODELER)) {
            nothing.add(Buttons.primary(
                    "Load a file or table", () -> UI.getCurrent().navigate(DesignPaths.NEW_FLOW)));
        }
        if (CurrentUser.has(Role.SUPPORT)) {
            nothing.add(new Anchor("loads", "Go to the loads"));
        }
        add(
                new PageHeader("Overview", new Span(live, updated))
                        .actions(new XlsxDownload("overview", () -> OverviewSheets.of(overview()))),
                content,
                nothing);
        show(overview);
        feed.follow(this, this::show);
    }

    private Overview overview() {
        return overview;
    }

    private void show(Overview newer) {
        if (newer.at().isBefore(overview.at())) {
            return;
        }
        overview = newer;
        updated.setText("Updated " + Formats.time(newer.at()) + " · times are in " + ZoneId.systemDefault());
        content.setVisible(!newer.stores().isEmpty());
        nothing.setVisible(newer.stores().isEmpty());
        Verdict judged = Verdict.of(newer);
        if (!judged.equals(shownVerdict)) {
            shownVerdict = judged;
            verdict.removeAll();
            verdict.add(new Callout(judged.tone(), judged.text()));
        }
        ready.show(
                newer.chains().isEmpty()
                        ? Formats.NONE
                        : newer.chainsThatAre(Readiness.State.READY) + " of "
                                + newer.chains().size());
        running.show(Formats.count(newer.loads().size()));
        errors.show(Formats.count(newer.openErrors()));
        errors.setClassName("alarming", newer.openErrors() > 0);
        onTime.show(Formats.percent(newer.onTime().met(), newer.onTime().deadlines()));
        tables.refresh();
    }
}

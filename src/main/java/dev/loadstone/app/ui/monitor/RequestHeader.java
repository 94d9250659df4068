package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.dom.Style;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.paths.DashboardPaths;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.app.ui.paths.SupportPaths;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.load.RequestOffers;
import dev.loadstone.service.load.RequestOffers.Action;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request's title, status and the actions that can work on it. */
final class RequestHeader extends PageHeader {
    private final transient LoadActions loads;
    private final Span obstacles = Layouts.muted("");
    private final Div status = Layouts.row();
    private final Button cancel;
    private @Nullable RequestStatus shown;
    private transient @Nullable RequestOffers shownOffers;

    RequestHeader(RequestSummary request, RequestOffers offers, LoadActions loads) {
        super("#" + request.id() + " " + request.dtp(), detail(request, offers));
        cancel = Buttons.small("Cancel", () -> loads.cancel(request.id()));
        this.loads = loads;
        under("Requests", RequestsView.class).badges(status, cancel);
    }

    private static Span detail(RequestSummary request, RequestOffers offers) {
        String kind = kind(request.settings());
        Component target = CurrentUser.has(Role.SUPPORT) && offers.has(Action.OPEN_TARGET)
                ? new Anchor(MonitorPaths.store(Name.ofId(request.target())), request.target())
                : new Span(request.target());
        Span started = new Span("started by " + request.startedBy() + " at " + Formats.time(request.createdAt()));
        started.getStyle().setWhiteSpace(Style.WhiteSpace.NOWRAP);
        return new Span(new Span(kind + " from " + request.source() + " into "), target, new Span(" · "), started);
    }

    /** Says why an action is missing. It belongs below the header. */
    Component obstacles() {
        return obstacles;
    }

    void show(RequestSummary request) {
        RequestOffers offers = loads.offers(request);
        if (request.status() == shown && offers.equals(shownOffers)) {
            return;
        }
        shown = request.status();
        shownOffers = offers;
        boolean acts = CurrentUser.has(Role.SUPPORT);
        // Cancel stands apart, so that a second click on the button that started the load cannot hit it.
        cancel.setVisible(acts && offers.has(Action.CANCEL));
        status.removeAll();
        status.add(StatusLook.of(shown).badge());
        obstacles.setText(String.join(" ", offers.obstacles()));
        obstacles.setVisible(acts && !offers.obstacles().isEmpty());
        List<Component> offered = new ArrayList<>(links(request, offers));
        if (acts) {
            offered.addAll(buttons(request, offers));
        }
        actions(offered.toArray(Component[]::new));
    }

    private static List<Anchor> links(RequestSummary request, RequestOffers offers) {
        List<Anchor> links = new ArrayList<>();
        if (offers.has(Action.SHOW_TREND)) {
            links.add(new Anchor(DashboardPaths.trendOfDtp(Name.ofId(request.dtp())), "Trend"));
        }
        if (request.status().hasEnded()) {
            links.add(new Anchor(DashboardPaths.compare(request.id()), "Compare"));
        }
        links.forEach(link -> link.addClassName("button"));
        return links;
    }

    private List<Button> buttons(RequestSummary request, RequestOffers offers) {
        List<Button> buttons = new ArrayList<>();
        if (offers.has(Action.INVESTIGATE)) {
            buttons.add(Buttons.plain("Trace a key", () -> SupportPaths.open(SupportPaths.trace(request.id()))));
            buttons.add(Buttons.plain(
                    "Simulate",
                    () -> SupportPaths.open(SupportPaths.simulateRequest(Name.ofId(request.dtp()), request.id()))));
        }
        if (offers.has(Action.ROLL_BACK)) {
            buttons.add(Buttons.plain("Roll back", () -> loads.askToRollBack(request)));
        }
        if (offers.has(Action.RESUME)) {
            buttons.add(Buttons.primary("Resume", () -> loads.resume(request.id())));
        }
        if (offers.has(Action.RUN_AGAIN)) {
            Button again = Buttons.plain("Run again", () -> loads.runAgain(request.id()));
            again.setTooltipText(kind(request.settings()) + ", with this request's settings");
            buttons.add(again);
        }
        return buttons;
    }

    private static String kind(RequestSettings settings) {
        return settings.partition() != null
                ? "Reload of partition " + settings.partition()
                : settings.reloadsErrors() ? "Reload of the error stack" : Formats.word(settings.mode()) + " load";
    }
}

package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.dom.Style;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.paths.DashboardPaths;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.app.ui.paths.SupportPaths;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request's title, status and the actions that its status allows. */
final class RequestHeader extends PageHeader {
    private final transient LoadActions loads;
    private @Nullable RequestStatus shown;

    RequestHeader(RequestSummary request, LoadActions loads) {
        super("#" + request.id() + " " + request.dtp(), detail(request));
        this.loads = loads;
        under("Requests", RequestsView.class);
    }

    private static Span detail(RequestSummary request) {
        RequestSettings settings = request.settings();
        String kind = settings.partition() != null
                ? "Reload of partition " + settings.partition()
                : settings.reloadsErrors() ? "Reload of the error stack" : Formats.word(settings.mode()) + " load";
        Component target = CurrentUser.has(Role.SUPPORT)
                ? new Anchor(MonitorPaths.store(Name.ofId(request.target())), request.target())
                : new Span(request.target());
        Span started = new Span("started by " + request.startedBy() + " at " + Formats.time(request.createdAt()));
        started.getStyle().setWhiteSpace(Style.WhiteSpace.NOWRAP);
        return new Span(new Span(kind + " from " + request.source() + " into "), target, new Span(" · "), started);
    }

    void show(RequestSummary request) {
        if (request.status() == shown) {
            return;
        }
        // A click on Cancel would be lost if the button were replaced just as a queued request starts.
        boolean keepsButtons = shown == RequestStatus.QUEUED && request.status() == RequestStatus.RUNNING;
        shown = request.status();
        badges(StatusLook.of(shown).badge());
        if (!keepsButtons) {
            List<Component> offered = new ArrayList<>();
            if (shown.hasEnded()) {
                offered.add(new Anchor(DashboardPaths.trendOfDtp(Name.ofId(request.dtp())), "Trend"));
                offered.add(new Anchor(DashboardPaths.compare(request.id()), "Compare"));
                offered.forEach(link -> link.addClassName("button"));
            }
            if (CurrentUser.has(Role.SUPPORT)) {
                offered.addAll(inquiries(request));
                offered.addAll(buttons(request));
            }
            actions(offered.toArray(Component[]::new));
        }
    }

    private static List<Button> inquiries(RequestSummary request) {
        return !request.status().hasEnded()
                ? List.of()
                : List.of(
                        Buttons.plain("Trace a key", () -> SupportPaths.open(SupportPaths.trace(request.id()))),
                        Buttons.plain(
                                "Simulate",
                                () -> SupportPaths.open(
                                        SupportPaths.simulateRequest(Name.ofId(request.dtp()), request.id()))));
    }

    private List<Button> buttons(RequestSummary request) {
        Button again = Buttons.plain("Run again", () -> loads.run(Name.ofId(request.dtp())));
        Button rollBack = Buttons.plain("Roll back", () -> loads.askToRollBack(request));
        return switch (request.status()) {
            case QUEUED, RUNNING -> List.of(Buttons.plain("Cancel", () -> loads.cancel(request.id())));
            case RED, CANCELLED -> List.of(rollBack, Buttons.primary("Resume", () -> loads.resume(request.id())));
            case GREEN -> List.of(rollBack, again);
            case ROLLED_BACK -> List.of(again);
        };
    }
}

package dev.loadstone.app.ui.admin;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.service.alert.AlertDestination;
import dev.loadstone.service.alert.Alerts;
import dev.loadstone.service.alert.Delivery;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.stream.Collectors;

@Route(value = "alerts", layout = MainLayout.class)
@PageTitle("Alerts · Loadstone")
@RolesAllowed("ADMIN")
@NavigationEntry(
        section = NavigationEntry.Section.ADMINISTRATION,
        label = "Alerts",
        icon = VaadinIcon.BELL_O,
        order = 60)
public class AlertsView extends Screen {
    private static final int MOST_SHOWN = 100;

    private final transient Alerts alerts;
    private final transient Background background;
    private final Grid<AlertDestination> destinations = new Grid<>();
    private final Grid<Delivery> deliveries = new Grid<>();
    private final Span mailServer = new Span();

    public AlertsView(Alerts alerts, Background background) {
        this.alerts = alerts;
        this.background = background;
        scrollAsWhole();
        AlertDialogs dialogs = new AlertDialogs(alerts, this::refresh);
        GridColumns.fixed(GridColumns.text(destinations, "By", each -> Formats.word(each.channel())), 7);
        GridColumns.text(destinations, "To", AlertDestination::label);
        GridColumns.text(
                destinations,
                "On",
                each -> each.kinds().stream()
                        .sorted()
                        .map(AlertDialogs::caption)
                        .collect(Collectors.joining(", ")));
        GridColumns.actions(destinations, 15, each -> actions(each, dialogs));
        destinations.setEmptyStateText("Nobody is alerted. Add a webhook or a mail address.");
        GridColumns.time(deliveries, "When", each -> each.alert().occurredAt());
        GridColumns.text(deliveries, "Alert", each -> each.alert().subject()).setFlexGrow(3);
        GridColumns.text(deliveries, "To", each -> each.destination().label()).setFlexGrow(2);
        GridColumns.fixed(GridColumns.component(deliveries, "Status", AlertsView::status), 8);
        GridColumns.text(deliveries, "Last failure", Delivery::failure)
                .setTooltipGenerator(Delivery::failure)
                .setFlexGrow(2);
        deliveries.setEmptyStateText("There has been nothing to tell.");
        for (Grid<?> grid : List.of(destinations, deliveries)) {
            grid.setSelectionMode(Grid.SelectionMode.NONE);
            grid.setAllRowsVisible(true);
            grid.addClassName("short-list");
        }
        add(
                new PageHeader("Alerts", "They name loads and chains, and never quote a row.")
                        .actions(
                                Buttons.plain("Add mail address", dialogs::addMail),
                                Buttons.primary("Add webhook", dialogs::addWebhook)),
                new Panel("Destinations", "", destinations),
                new Panel("Mail server", "", mailServer)
                        .actions(Buttons.small("Set mail server", dialogs::setMailServer)),
                new Panel("Recent alerts", "One that does not arrive is tried again for about four hours.", deliveries)
                        .actions(Buttons.small("Refresh", this::refresh)));
        refresh();
    }

    private Div actions(AlertDestination destination, AlertDialogs dialogs) {
        Button rename = Buttons.small("Rename", () -> dialogs.rename(destination));
        rename.setVisible(destination.channel() == AlertDestination.Channel.WEBHOOK);
        return Layouts.row(
                rename,
                Buttons.small("Send a test", () -> test(destination)),
                Buttons.icon(VaadinIcon.TRASH, "Remove " + destination.label(), () -> dialogs.remove(destination)));
    }

    private static StatusBadge status(Delivery delivery) {
        if (delivery.deliveredAt() != null) {
            return new StatusBadge(Tone.POSITIVE, "Delivered");
        }
        return delivery.nextAttemptAt() == null
                ? new StatusBadge(Tone.NEGATIVE, "Given up")
                : new StatusBadge(Tone.CAUTION, VaadinIcon.HOURGLASS, "Waiting");
    }

    private void test(AlertDestination destination) {
        background.run(
                () -> {
                    alerts.test(destination.id());
                    return destination.label();
                },
                label -> Notices.success("The test was delivered to " + label),
                failure -> Notices.failure(failure.message()));
    }

    private void refresh() {
        destinations.setItems(alerts.destinations());
        deliveries.setItems(alerts.deliveries(MOST_SHOWN));
        mailServer.setText(alerts.mailServer()
                .map(server -> server.host() + ":" + server.port() + ", " + AlertDialogs.caption(server.encryption())
                        + ", from " + server.sender())
                .orElse("None is set, so no mail can be sent."));
    }
}

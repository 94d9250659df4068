package dev.loadstone.ui.admin;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.chain.alert.Alerts;
import dev.loadstone.chain.alert.Delivery;
import dev.loadstone.chain.alert.Destination;
import dev.loadstone.ui.MainLayout;
import dev.loadstone.ui.NavigationEntry;
import dev.loadstone.ui.parts.Background;
import dev.loadstone.ui.parts.Buttons;
import dev.loadstone.ui.parts.Columns;
import dev.loadstone.ui.parts.Formats;
import dev.loadstone.ui.parts.Layouts;
import dev.loadstone.ui.parts.Notices;
import dev.loadstone.ui.parts.PageHeader;
import dev.loadstone.ui.parts.Panel;
import dev.loadstone.ui.parts.Screen;
import dev.loadstone.ui.parts.StatusBadge;
import dev.loadstone.ui.parts.Tone;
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
    private final Grid<Destination> destinations = new Grid<>();
    private final Grid<Delivery> deliveries = new Grid<>();
    private final Span mailServer = new Span();

    public AlertsView(Alerts alerts, Background background) {
        this.alerts = alerts;
        this.background = background;
        scrollAsWhole();
        AlertDialogs dialogs = new AlertDialogs(alerts, this::refresh);
        Columns.fixed(Columns.text(destinations, "By", each -> Formats.word(each.channel())), 7);
        Columns.text(destinations, "To", Destination::label);
        Columns.text(
                destinations,
                "On",
                each -> each.kinds().stream()
                        .sorted()
                        .map(AlertDialogs::caption)
                        .collect(Collectors.joining(", ")));
        Columns.actions(
                destinations,
                11,
                each -> Layouts.row(
                        Buttons.small("Send a test", () -> test(each)),
                        Buttons.icon(VaadinIcon.TRASH, "Remove " + each.label(), () -> dialogs.remove(each))));
        destinations.setEmptyStateText("Nobody is alerted. Add a webhook or a mail address.");
        Columns.time(deliveries, "When", each -> each.alert().occurredAt());
        Columns.text(deliveries, "Alert", each -> each.alert().subject()).setFlexGrow(3);
        Columns.text(deliveries, "To", each -> each.destination().label()).setFlexGrow(2);
        Columns.fixed(Columns.component(deliveries, "Status", AlertsView::status), 8);
        Columns.text(deliveries, "Last failure", Delivery::failure)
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
                                Buttons.plain("Add mail address", () -> dialogs.add(Destination.Channel.MAIL)),
                                Buttons.primary("Add webhook", () -> dialogs.add(Destination.Channel.WEBHOOK))),
                new Panel("Destinations", "", destinations),
                new Panel("Mail server", "", mailServer)
                        .actions(Buttons.small("Set mail server", dialogs::setMailServer)),
                new Panel("Recent alerts", "One that does not arrive is tried again for about four hours.", deliveries)
                        .actions(Buttons.small("Refresh", this::refresh)));
        refresh();
    }

    private static StatusBadge status(Delivery delivery) {
        if (delivery.deliveredAt() != null) {
            return new StatusBadge(Tone.POSITIVE, "Delivered");
        }
        return delivery.nextAttemptAt() == null
                ? new StatusBadge(Tone.NEGATIVE, "Given up")
                : new StatusBadge(Tone.CAUTION, VaadinIcon.HOURGLASS, "Waiting");
    }

    private void test(Destination destination) {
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

package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.grid.ColumnTextAlign;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.SupportPaths;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.request.PackageSummary;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A request's messages and, for the top of the page, why it stopped or what is doubtful about it. */
public final class MessagePanel extends Panel {
    private static final int MOST_WITHOUT_SCROLLING = 8;
    private static final int MOST_WARNINGS_ON_TOP = 3;

    private final Grid<LoadMessage> grid = new Grid<>();
    private final transient Function<LoadMessage, Optional<String>> editorPath;
    private final Div cause = Layouts.stack();
    private List<LoadMessage> shown = List.of();
    private final transient RequestSummary request;
    private final boolean canSimulate;
    private final transient MessagePlaces places;
    private RequestStatus status;

    /** The function gives the address of a message's place in the designer, where the user may open one. */
    MessagePanel(
            RequestSummary request,
            boolean canSimulate,
            MessagePlaces places,
            Function<LoadMessage, Optional<String>> editorPath) {
        super("Messages", "");
        this.editorPath = editorPath;
        this.request = request;
        this.canSimulate = canSimulate && CurrentUser.has(Role.SUPPORT);
        this.places = places;
        status = request.status();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.addThemeVariants(GridVariant.LUMO_WRAP_CELL_CONTENT);
        GridColumns.fixed(GridColumns.component(grid, "Type", MessagePanel::badge), 7.5);
        GridColumns.fixed(GridColumns.number(grid, "Package", message -> count(message.packageNumber())), 5.5);
        GridColumns.fixed(
                        GridColumns.component(
                                grid,
                                "Record",
                                message -> simulation(message, count(message.record()))
                                        .orElse(new Span(count(message.record())))),
                        5.5)
                .setTextAlign(ColumnTextAlign.END);
        GridColumns.component(
                grid, "Where", message -> link(message, places.name(message)).orElse(new Span(places.name(message))));
        GridColumns.text(grid, "Text", LoadMessage::text).setFlexGrow(6);
        add(grid);
        setVisible(false);
        cause.setVisible(false);
    }

    Component cause() {
        return cause;
    }

    void show(RequestStatus current, List<LoadMessage> messages, List<PackageSummary> packages) {
        if (current == status && messages.equals(shown)) {
            return;
        }
        status = current;
        shown = messages;
        setVisible(!messages.isEmpty());
        grid.setItems(messages);
        grid.setAllRowsVisible(messages.size() <= MOST_WITHOUT_SCROLLING);
        cause.removeAll();
        if (status == RequestStatus.RED) {
            // The errors of a green package went to the stack, so they are not what stopped the request.
            Set<Integer> green = packages.stream()
                    .filter(each -> each.status() == RequestStatus.GREEN)
                    .map(PackageSummary::number)
                    .collect(Collectors.toSet());
            messages.stream()
                    .filter(message -> message.isError() && !green.contains(message.packageNumber()))
                    .reduce((earlier, later) -> later)
                    .ifPresent(this::showCause);
        } else if (status == RequestStatus.GREEN) {
            messages.stream()
                    .filter(message -> message.type().equals("W") && message.packageNumber() == 0)
                    .limit(MOST_WARNINGS_ON_TOP)
                    .forEach(this::showWarning);
        }
        cause.setVisible(cause.getComponentCount() > 0);
    }

    private void showWarning(LoadMessage message) {
        Component[] link =
                link(message, "Open this place in the designer").stream().toArray(Component[]::new);
        cause.add(new Callout(Tone.CAUTION, message.text(), link));
    }

    private void showCause(LoadMessage message) {
        Component[] links = Stream.of(
                        simulation(
                                message,
                                message.record() > 0
                                        ? "Show the row in a simulation"
                                        : message.packageNumber() > 0
                                                ? "Simulate this package"
                                                : "Show it in a simulation"),
                        link(message, "Open this place in the designer"))
                .flatMap(Optional::stream)
                .toArray(Component[]::new);
        Div row = Layouts.row(links);
        row.setVisible(links.length > 0);
        row.getStyle().set("gap", "1rem");
        cause.add(new Callout(Tone.NEGATIVE, places.headline(message), row));
    }

    private Optional<Component> simulation(LoadMessage message, String text) {
        // A filter routine fails before there is a package.
        return (message.packageNumber() == 0 && message.where().isEmpty()) || text.isEmpty() || !canSimulate
                ? Optional.empty()
                : Optional.of(new Anchor(
                        SupportPaths.simulateRecord(
                                Name.ofId(request.dtp()), request.id(), message.packageNumber(), message.record()),
                        text));
    }

    private Optional<Component> link(LoadMessage message, String text) {
        return editorPath.apply(message).map(path -> new Anchor(path, text));
    }

    public static StatusBadge badge(LoadMessage message) {
        if (message.isError()) {
            return new StatusBadge(Tone.NEGATIVE, "Error");
        }
        return message.type().equals("W")
                ? new StatusBadge(Tone.CAUTION, "Warning")
                : new StatusBadge(Tone.NEUTRAL, "Note");
    }

    private static String count(int number) {
        return number == 0 ? "" : Formats.count(number);
    }
}

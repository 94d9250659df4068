package dev.loadstone.ui.monitor;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Model;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.TransformationDefinition;
import dev.loadstone.monitor.Monitor;
import dev.loadstone.monitor.RequestSummary;
import dev.loadstone.ui.parts.Buttons;
import dev.loadstone.ui.parts.Caption;
import dev.loadstone.ui.parts.Columns;
import dev.loadstone.ui.parts.Formats;
import dev.loadstone.ui.parts.Layouts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** DTPs with the state of their last request, kept up to date, and a button to run each. */
public class DtpGrid extends Grid<DtpDefinition> {
    private final transient Monitor monitor;
    private final transient Model model;
    private final transient LoadActions actions;
    /** Only of the rows that have been shown, so that a long list costs no more than a short one. */
    private final Map<DtpDefinition, Optional<RequestSummary>> shown = new HashMap<>();

    public DtpGrid(Model model, Monitor monitor, LiveUpdates live, LoadActions actions) {
        this.model = model;
        this.monitor = monitor;
        this.actions = actions;
        setSelectionMode(SelectionMode.NONE);
        Columns.component(this, "DTP", dtp -> Caption.of(dtp, MonitorPaths.requestsOf(dtp.name())))
                .setFlexGrow(3);
        Columns.component(this, "Target", this::route).setFlexGrow(2);
        Columns.fixed(
                Columns.component(
                        this,
                        "Last request",
                        dtp -> last(dtp).map(DtpGrid::status).orElse(Layouts.muted("Never run"))),
                8);
        Columns.fixed(
                Columns.text(this, "Started", dtp -> figure(dtp, request -> Formats.time(request.createdAt()))), 10.5);
        Columns.number(
                this,
                "Written",
                dtp -> figure(
                        dtp, request -> Formats.count(request.totals().rows().written())));
        Columns.fixed(
                Columns.number(
                        this, "Duration", dtp -> figure(dtp, request -> Formats.duration((double) request.millis()))),
                6);
        Columns.actions(this, 7, this::buttons);
        live.follow(this, this::refreshChanged);
    }

    private Optional<RequestSummary> last(DtpDefinition dtp) {
        return shown.computeIfAbsent(dtp, unseen -> monitor.latest(dtp.name()));
    }

    private String figure(DtpDefinition dtp, Function<RequestSummary, String> text) {
        return last(dtp).map(text).orElse("");
    }

    private Component route(DtpDefinition dtp) {
        TransformationDefinition transformation = model.transformation(dtp.transformation());
        Anchor target = new Anchor(
                MonitorPaths.store(transformation.target()),
                transformation.target().toString());
        return new Caption(target, Formats.word(dtp.mode()) + " from " + transformation.source());
    }

    /** Green must not hide rows that went to the error stack. */
    private static Component status(RequestSummary request) {
        Anchor link = new Anchor(
                MonitorPaths.request(request.id()),
                StatusLook.of(request.status()).badge());
        long errors = request.totals().rows().errors();
        return new Caption(link, errors == 0 ? "" : Formats.count(errors, "error"));
    }

    private Div buttons(DtpDefinition dtp) {
        StoreDefinition target =
                model.store(model.transformation(dtp.transformation()).target());
        Button run = Buttons.small("Run", () -> actions.run(dtp.name()));
        run.setAriaLabel("Run " + dtp.name());
        Div buttons = Layouts.row(
                run,
                Buttons.icon(
                        VaadinIcon.SLIDERS, "Run with other settings", () -> RunDialog.open(dtp, target, actions)));
        buttons.setEnabled(last(dtp).map(request -> request.status().hasEnded()).orElse(true));
        return buttons;
    }

    private void refreshChanged() {
        for (DtpDefinition dtp : List.copyOf(shown.keySet())) {
            Optional<RequestSummary> now = monitor.latest(dtp.name());
            if (!now.equals(shown.put(dtp, now))) {
                getDataProvider().refreshItem(dtp);
            }
        }
    }
}

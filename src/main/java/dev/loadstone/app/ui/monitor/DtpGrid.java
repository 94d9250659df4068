package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.app.ui.paths.SupportPaths;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.service.load.errors.ErrorStack;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestSummary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** DTPs with the state of their last request, kept up to date, and a button to run each. */
public class DtpGrid extends Grid<DtpDefinition> {
    private final transient Model model;
    private final transient LoadActions actions;
    private final transient Function<DtpDefinition, State> reader;
    /** Only of the rows that have been shown, so that a long list costs no more than a short one. */
    private final Map<DtpDefinition, State> shown = new HashMap<>();

    private record State(Optional<RequestSummary> last, long stackedRows) {}

    public DtpGrid(Model model, RequestMonitor monitor, ErrorStack stack, LiveUpdates live, LoadActions actions) {
        this.model = model;
        this.actions = actions;
        reader = dtp -> new State(monitor.latest(dtp.name()), stack.count(dtp.name()));
        setSelectionMode(SelectionMode.NONE);
        GridColumns.component(this, "DTP", dtp -> Caption.of(dtp, MonitorPaths.requestsOf(dtp.name())))
                .setFlexGrow(3);
        GridColumns.component(this, "Target", this::route).setFlexGrow(2);
        GridColumns.fixed(GridColumns.component(this, "Last request", this::status), 12.5);
        GridColumns.number(
                this,
                "Written",
                dtp -> figure(
                        dtp, request -> Formats.count(request.totals().rows().written())));
        GridColumns.number(
                this, "Duration", dtp -> figure(dtp, request -> Formats.duration((double) request.millis())));
        GridColumns.actions(this, 9.5, this::buttons);
        live.follow(this, this::refreshChanged);
    }

    private State state(DtpDefinition dtp) {
        return shown.computeIfAbsent(dtp, reader);
    }

    private String figure(DtpDefinition dtp, Function<RequestSummary, String> text) {
        return state(dtp).last().map(text).orElse("");
    }

    private Component route(DtpDefinition dtp) {
        TransformationDefinition transformation = model.transformation(dtp.transformation());
        Anchor target = new Anchor(
                MonitorPaths.store(transformation.target()),
                transformation.target().toString());
        target.addClassName("quiet");
        return new Caption(target, Formats.word(dtp.mode()) + " from " + transformation.source());
    }

    private Component status(DtpDefinition dtp) {
        State state = state(dtp);
        RequestSummary last = state.last().orElse(null);
        if (last == null) {
            return Layouts.muted("Never run");
        }
        Div badges = Layouts.row(new Anchor(
                MonitorPaths.request(last.id()), StatusLook.of(last.status()).badge()));
        if (state.stackedRows() > 0) {
            // Green must not hide rows that wait on the error stack.
            badges.add(new Anchor(
                    MonitorPaths.errors(dtp.name()),
                    new StatusBadge(Tone.CAUTION, Formats.count(state.stackedRows(), "error"))));
        }
        return new Caption(badges, Formats.time(last.createdAt()));
    }

    private Div buttons(DtpDefinition dtp) {
        StoreDefinition target =
                model.store(model.transformation(dtp.transformation()).target());
        Button run = Buttons.small("Run", () -> actions.run(dtp.name()));
        run.setAriaLabel("Run " + dtp.name());
        Div buttons = Layouts.row(
                run,
                Buttons.icon(VaadinIcon.SLIDERS, "Run with other settings", () -> RunDialog.open(dtp, target, actions)),
                Buttons.icon(VaadinIcon.FLASK, "Simulate", () -> SupportPaths.open(SupportPaths.simulate(dtp.name()))));
        buttons.setEnabled(
                state(dtp).last().map(request -> request.status().hasEnded()).orElse(true));
        return buttons;
    }

    private void refreshChanged() {
        for (DtpDefinition dtp : List.copyOf(shown.keySet())) {
            State now = reader.apply(dtp);
            if (!now.equals(shown.put(dtp, now))) {
                getDataProvider().refreshItem(dtp);
            }
        }
    }
}

package dev.loadstone.app.ui.flow;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.creation.NewObjects;
import dev.loadstone.app.ui.monitor.LoadActions;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelAccess;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestSummary;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The selected source, store, area or transformation: what can be done with it, and what it is connected to. */
final class NodeDetails extends Div {
    private final transient Definition object;
    private final transient FlowTopology flow;
    private final transient Services services;
    private final Div loads = Layouts.stack();
    private List<Object> shownLoads = List.of();

    record Services(Model active, RequestMonitor monitor, LoadActions loads, NewObjects newObjects) {
        boolean isActive(Definition object) {
            return active.find(object.id()).isPresent();
        }
    }

    NodeDetails(Definition object, FlowTopology flow, Services services, Runnable onClose) {
        this.object = object;
        this.flow = flow;
        this.services = services;
        addClassName("stack");
        add(Layouts.row(
                Layouts.fill(
                        new Caption(Caption.title(object), Formats.word(object.kind()) + " " + Caption.detail(object))),
                Buttons.icon(VaadinIcon.CLOSE_SMALL, "Close", onClose)));
        add(actions());
        if (!flow.dtpsOf(object.id()).isEmpty()) {
            add(new H2("DTPs"), loads);
        }
        boolean isTransformation = object.kind() == ObjectKind.TRANSFORMATION;
        addNeighbours(isTransformation ? "Reads" : "Fed by", FlowTopology.Link::to, FlowTopology.Link::from);
        addNeighbours(isTransformation ? "Writes" : "Used by", FlowTopology.Link::from, FlowTopology.Link::to);
        if (object.kind().sharesNamespaceWith(ObjectKind.STORE)) {
            add(new FieldTrace(object, flow));
        }
    }

    private Div actions() {
        Name name = object.name();
        Div actions = Layouts.fields(Buttons.small("Open", () -> DesignPaths.open(object.id())));
        boolean active = services.isActive(object);
        if (active && object.kind() == ObjectKind.STORE) {
            actions.add(Buttons.small("Rows", () -> UI.getCurrent().navigate(MonitorPaths.store(name))));
        } else if (active
                && object instanceof SourceDefinition source
                && source.origin() instanceof SourceDefinition.FileOrigin) {
            actions.add(Buttons.small("Files", () -> UI.getCurrent().navigate(MonitorPaths.source(name))));
        }
        if (object.kind() != ObjectKind.AREA && ModelAccess.mayChange(object.kind())) {
            actions.add(
                    object.kind() == ObjectKind.TRANSFORMATION
                            ? Buttons.small(
                                    "Add a DTP", () -> services.newObjects().dtpFor(name))
                            : Buttons.small(
                                    "Add a transformation",
                                    () -> services.newObjects().transformationFrom(name)));
        }
        return actions;
    }

    private void addNeighbours(
            String heading, Function<FlowTopology.Link, ObjectId> near, Function<FlowTopology.Link, ObjectId> far) {
        List<FlowTopology.Link> links = flow.links().stream()
                .filter(link -> near.apply(link).equals(object.id()))
                .toList();
        if (!links.isEmpty()) {
            add(new H2(heading));
        }
        for (FlowTopology.Link link : links) {
            Definition other = flow.model().find(far.apply(link)).orElseThrow();
            add(Layouts.row(
                    Layouts.fill(Caption.of(other, DesignPaths.of(other.id()))),
                    Layouts.muted(link.isLookup() ? "Lookup" : "")));
        }
    }

    void showLoads() {
        List<DtpDefinition> dtps = flow.dtpsOf(object.id());
        List<Optional<RequestSummary>> last =
                dtps.stream().map(dtp -> services.monitor().latest(dtp.name())).toList();
        List<Object> state = last.stream()
                .<Object>map(request -> request.map(found -> List.of(found.id(), found.status())))
                .toList();
        if (!state.equals(shownLoads)) {
            shownLoads = state;
            loads.removeAll();
            IntStream.range(0, dtps.size()).forEach(index -> loads.add(load(dtps.get(index), last.get(index))));
        }
    }

    private Div load(DtpDefinition dtp, Optional<RequestSummary> last) {
        Div row = Layouts.row(Layouts.fill(Caption.of(dtp, DesignPaths.of(dtp.id()))));
        last.ifPresent(request -> row.add(new Anchor(
                MonitorPaths.request(request.id()),
                StatusLook.of(request.status()).badge())));
        row.add(
                services.isActive(dtp)
                        ? Buttons.small("Run", () -> services.loads().run(dtp.name()))
                        : Layouts.muted("Draft"));
        return row;
    }
}

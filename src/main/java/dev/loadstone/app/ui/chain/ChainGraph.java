package dev.loadstone.app.ui.chain;

import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.flow.FlowGraph;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The loads of a chain, with an arrow from each to those that wait for it. */
public final class ChainGraph extends FlowGraph {

    /** A load as it is drawn. */
    public record Load(Name dtp, List<Name> waitsFor, String detail, Optional<StatusLook> status) {}

    public ChainGraph(Consumer<Name> onClick) {
        super(id -> onClick.accept(id.name()), id -> {});
        addClassName("chain-graph");
        getElement().setProperty("plain", true);
    }

    public void show(List<Load> loads) {
        draw(
                loads.stream()
                        .map(load -> new Node(
                                nodeId(load.dtp()),
                                "Load",
                                iconName(VaadinIcon.PLAY_CIRCLE_O),
                                load.dtp().id(),
                                load.detail(),
                                load.status().map(FlowGraph::badge).orElse(null)))
                        .toList(),
                loads.stream()
                        .flatMap(load -> load.waitsFor().stream()
                                .map(earlier -> new Edge(nodeId(earlier), nodeId(load.dtp()), false)))
                        .toList());
    }

    private static String nodeId(Name dtp) {
        return idOf(new ObjectId(ObjectKind.DTP, dtp));
    }
}

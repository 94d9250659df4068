package dev.loadstone.app.ui.flow;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.ComponentEvent;
import com.vaadin.flow.component.DomEvent;
import com.vaadin.flow.component.EventData;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Draws a data flow. */
@Tag("ls-flow-graph")
@JsModule("context://assets/flow-graph.js")
public class FlowGraph extends Component {
    private static final String ID = "event.detail.id";

    private List<List<?>> drawn = List.of();

    public record Node(
            String id,
            String kind,
            String icon,
            String title,
            String detail,
            @Nullable Badge status) {}

    public record Badge(String tone, String icon, String word) {}

    public record Edge(String from, String to, boolean dashed) {}

    @DomEvent("node-selected")
    public static class Selected extends ComponentEvent<FlowGraph> {
        private final String id;

        public Selected(FlowGraph source, boolean fromClient, @EventData(ID) String id) {
            super(source, fromClient);
            this.id = id;
        }
    }

    @DomEvent("node-opened")
    public static class Opened extends ComponentEvent<FlowGraph> {
        private final String id;

        public Opened(FlowGraph source, boolean fromClient, @EventData(ID) String id) {
            super(source, fromClient);
            this.id = id;
        }
    }

    protected FlowGraph(Consumer<ObjectId> onSelect, Consumer<ObjectId> onOpen) {
        addListener(Selected.class, event -> parse(event.id).ifPresent(onSelect));
        addListener(Opened.class, event -> parse(event.id).ifPresent(onOpen));
    }

    /** Such as {@code store/SALES}. */
    protected static String idOf(ObjectId id) {
        return Words.of(id.kind()) + "/" + DesignPaths.segment(id.name());
    }

    static Optional<ObjectId> parse(String id) {
        return Arrays.stream(ObjectKind.values())
                .filter(kind -> id.startsWith(Words.of(kind) + "/"))
                .map(kind -> new ObjectId(kind, Name.of(id.substring(id.indexOf('/') + 1))))
                .findFirst();
    }

    void show(FlowTopology flow, Predicate<ObjectId> isShown, Function<ObjectId, Optional<StatusLook>> status) {
        List<Node> nodes = flow.nodes().stream()
                .filter(isShown)
                .map(id -> node(flow.model().find(id).orElseThrow(), status.apply(id)))
                .toList();
        List<Edge> edges = flow.links().stream()
                .filter(link -> isShown.test(link.from())
                        && isShown.test(link.to())
                        && !link.from().equals(link.to()))
                .map(link -> new Edge(idOf(link.from()), idOf(link.to()), link.isLookup()))
                .toList();
        draw(nodes, edges);
    }

    protected final void draw(List<Node> nodes, List<Edge> edges) {
        if (!drawn.equals(List.of(nodes, edges))) {
            drawn = List.of(nodes, edges);
            getElement().setPropertyList("nodes", nodes);
            getElement().setPropertyList("edges", edges);
        }
    }

    void select(@Nullable ObjectId node) {
        getElement().setProperty("selected", node == null ? "" : idOf(node));
    }

    /** Fades all other nodes, unless there are none to emphasize. */
    void emphasize(Collection<ObjectId> nodes) {
        getElement()
                .setPropertyList(
                        "emphasized", nodes.stream().map(FlowGraph::idOf).toList());
    }

    private static Node node(Definition object, Optional<StatusLook> status) {
        Look look = lookOf(object);
        Badge badge = status.map(FlowGraph::badge).orElse(null);
        return new Node(
                idOf(object.id()),
                look.kind(),
                iconName(look.icon()),
                Caption.title(object),
                Caption.detail(object),
                badge);
    }

    private record Look(String kind, VaadinIcon icon) {}

    private static Look lookOf(Definition object) {
        return switch (object) {
            case SourceDefinition source ->
                switch (source.origin()) {
                    case SourceDefinition.FileOrigin ignored -> new Look("File source", VaadinIcon.FILE_TEXT);
                    case SourceDefinition.TableOrigin ignored -> new Look("Table source", VaadinIcon.TABLE);
                };
            case StoreDefinition store ->
                new Look(
                        store.type() == StoreType.MASTER ? "Master data" : Formats.word(store.type()),
                        VaadinIcon.DATABASE);
            case TransformationDefinition ignored -> new Look("Transformation", VaadinIcon.RANDOM);
            case AreaDefinition ignored -> new Look("Area", VaadinIcon.BOLT);
            case ConnectionDefinition ignored -> throw isNoNode(object);
            case LibraryDefinition ignored -> throw isNoNode(object);
            case DtpDefinition ignored -> throw isNoNode(object);
            case ChainDefinition ignored -> throw isNoNode(object);
        };
    }

    private static IllegalArgumentException isNoNode(Definition object) {
        return new IllegalArgumentException("The " + object.id() + " is no node of a data flow");
    }

    protected static Badge badge(StatusLook look) {
        return new Badge(look.tone().className(), iconName(look.icon()), look.word());
    }

    protected static String iconName(VaadinIcon icon) {
        return "vaadin:" + Words.of(icon);
    }
}

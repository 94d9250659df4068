package dev.loadstone.app.ui.flow;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.creation.CreationButtons;
import dev.loadstone.app.ui.creation.NewObjects;
import dev.loadstone.app.ui.monitor.LiveUpdates;
import dev.loadstone.app.ui.monitor.LoadActions;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.flow.ModelSearch;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.Draft;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.ModelAccess;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestStatus;
import jakarta.annotation.security.RolesAllowed;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Route(value = "flow", layout = MainLayout.class)
@PageTitle("Data flow · Loadstone")
@RolesAllowed("SUPPORT")
@NavigationEntry(section = NavigationEntry.Section.DESIGN, label = "Data flow", icon = VaadinIcon.CLUSTER, order = 10)
public class FlowView extends Screen implements BeforeEnterObserver {
    private static final StatusLook DRAFT = new StatusLook(Tone.ACTIVE, VaadinIcon.PENCIL, "Draft");
    private static final List<RequestStatus> MOST_URGENT_FIRST = List.of(
            RequestStatus.RUNNING,
            RequestStatus.QUEUED,
            RequestStatus.RED,
            RequestStatus.CANCELLED,
            RequestStatus.ROLLED_BACK,
            RequestStatus.GREEN);

    private final transient RequestMonitor monitor;
    private final transient NodeDetails.Services services;
    private final transient FlowTopology flow;
    private final Set<ObjectId> drafted;
    private final FlowGraph graph = new FlowGraph(this::select, DesignPaths::open);
    private final TextField search = new TextField();
    private final Div side = Layouts.stack();
    private @Nullable ObjectId selected;
    private @Nullable NodeDetails details;
    private Set<ObjectId> focus = Set.of();

    public FlowView(
            ModelService models,
            Drafts drafts,
            RequestMonitor monitor,
            LiveUpdates live,
            LoadActions loads,
            NewObjects newObjects) {
        this.monitor = monitor;
        Model active = models.model();
        List<Definition> unfinished =
                drafts.list().stream().map(Draft::definition).toList();
        drafted = unfinished.stream().map(Definition::id).collect(Collectors.toSet());
        flow = new FlowTopology(active.with(unfinished), models::usesInRoutines);
        services = new NodeDetails.Services(active, monitor, loads, newObjects);

        PageHeader header = new PageHeader("Data flow", "Select an object to run it, trace it or add the next step");
        Div creation = ModelAccess.mayChange(ObjectKind.STORE) ? new CreationButtons(newObjects) : Layouts.row();
        if (flow.nodes().isEmpty()) {
            add(
                    header,
                    new EmptyState(
                            VaadinIcon.CLUSTER,
                            "Nothing is modelled yet",
                            "Start from a file or a database table, and a source, a store, a transformation and a DTP are proposed.",
                            creation));
            return;
        }
        prepareSearch();
        side.addClassNames("panel", "flow-side");
        Div body = Layouts.fill(Layouts.row(Layouts.fill(graph), side));
        body.addClassName("stretched");
        add(header.actions(search, creation), body);
        live.follow(graph, this::showStatuses);
    }

    private void prepareSearch() {
        search.setPlaceholder("Search names and code");
        search.setAriaLabel("Search");
        search.setWidth("15rem");
        search.setPrefixComponent(VaadinIcon.SEARCH.create());
        search.setClearButtonVisible(true);
        search.setValueChangeMode(ValueChangeMode.LAZY);
        search.addValueChangeListener(change -> {
            selected = null;
            arrange();
        });
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        QueryParameters parameters = event.getLocation().getQueryParameters();
        Function<String, Optional<ObjectId>> node = name ->
                parameters.getSingleParameter(name).flatMap(FlowGraph::parse).filter(flow::isNode);
        focus = node.apply("only").map(flow::flowOf).orElse(Set.of());
        selected = node.apply("select").orElse(null);
        arrange();
        showStatuses();
    }

    private void select(@Nullable ObjectId node) {
        Optional<String> only =
                UI.getCurrent().getActiveViewLocation().getQueryParameters().getSingleParameter("only");
        navigate(node, node == null || focus.contains(node) ? only.orElse("") : "");
    }

    private static void navigate(@Nullable ObjectId node, String only) {
        Map<String, String> parameters =
                new TreeMap<>(Map.of("select", node == null ? "" : FlowGraph.idOf(node), "only", only));
        parameters.values().removeIf(String::isEmpty);
        UI.getCurrent().navigate(FlowView.class, QueryParameters.simple(parameters));
    }

    private void arrange() {
        ObjectId node = selected;
        boolean searching = node == null && !search.getValue().isBlank();
        List<ModelSearch.Hit> hits = searching ? ModelSearch.find(flow.model(), search.getValue()) : List.of();
        graph.select(node);
        graph.emphasize(hits.stream()
                .map(hit -> FlowTopology.nodeOf(hit.object()))
                .distinct()
                .toList());
        side.removeAll();
        details = null;
        if (searching) {
            side.add(new SearchResults(hits, flow, this::select));
        } else if (node != null) {
            Button narrow = focus.isEmpty()
                    ? Buttons.inline("Show only its flow", () -> navigate(node, FlowGraph.idOf(node)))
                    : Buttons.inline("Show everything", () -> navigate(node, ""));
            details = new NodeDetails(flow.model().find(node).orElseThrow(), flow, services, () -> navigate(null, ""));
            side.add(details, Layouts.row(narrow));
        }
        side.setVisible(side.getComponentCount() > 0);
    }

    private void showStatuses() {
        Map<Name, RequestStatus> latest = monitor.latestStatuses(flow.model().all(DtpDefinition.class).stream()
                .map(Definition::name)
                .toList());
        graph.show(flow, node -> focus.isEmpty() || focus.contains(node), node -> statusOf(node, latest));
        if (details != null) {
            details.showLoads();
        }
    }

    /** A node has room for one badge, and a draft must not hide a load that runs or has failed. */
    private Optional<StatusLook> statusOf(ObjectId node, Map<Name, RequestStatus> latest) {
        Optional<RequestStatus> status = flow.dtpsOf(node).stream()
                .flatMap(dtp -> Stream.ofNullable(latest.get(dtp.name())))
                .min(Comparator.comparingInt(MOST_URGENT_FIRST::indexOf));
        boolean quiet = status.orElse(RequestStatus.GREEN) == RequestStatus.GREEN;
        return quiet && drafted.contains(node) ? Optional.of(DRAFT) : status.map(StatusLook::of);
    }
}

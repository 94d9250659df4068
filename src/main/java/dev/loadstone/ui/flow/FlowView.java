package dev.loadstone.ui.flow;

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
import dev.loadstone.catalog.Access;
import dev.loadstone.catalog.Draft;
import dev.loadstone.catalog.Drafts;
import dev.loadstone.catalog.ModelService;
import dev.loadstone.model.Definition;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.ObjectId;
import dev.loadstone.model.ObjectKind;
import dev.loadstone.model.flow.ModelSearch;
import dev.loadstone.monitor.Monitor;
import dev.loadstone.monitor.Status;
import dev.loadstone.ui.MainLayout;
import dev.loadstone.ui.NavigationEntry;
import dev.loadstone.ui.design.CreationButtons;
import dev.loadstone.ui.design.DesignPaths;
import dev.loadstone.ui.design.NewObjects;
import dev.loadstone.ui.monitor.LiveUpdates;
import dev.loadstone.ui.monitor.LoadActions;
import dev.loadstone.ui.monitor.StatusLook;
import dev.loadstone.ui.parts.Buttons;
import dev.loadstone.ui.parts.EmptyState;
import dev.loadstone.ui.parts.Layouts;
import dev.loadstone.ui.parts.PageHeader;
import dev.loadstone.ui.parts.Screen;
import dev.loadstone.ui.parts.Tone;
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
    private static final List<Status> MOST_URGENT_FIRST =
            List.of(Status.RUNNING, Status.QUEUED, Status.RED, Status.CANCELLED, Status.ROLLED_BACK, Status.GREEN);

    private final transient Monitor monitor;
    private final transient NodeDetails.Services services;
    private final transient DataFlow flow;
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
            Monitor monitor,
            LiveUpdates live,
            LoadActions loads,
            NewObjects newObjects) {
        this.monitor = monitor;
        Model active = models.model();
        List<Definition> unfinished =
                drafts.list().stream().map(Draft::definition).toList();
        drafted = unfinished.stream().map(Definition::id).collect(Collectors.toSet());
        flow = new DataFlow(active.with(unfinished), models::usesInRoutines);
        services = new NodeDetails.Services(active, monitor, loads, newObjects);

        PageHeader header = new PageHeader("Data flow", "Select an object to run it, trace it or add the next step");
        Div creation = Access.mayChange(ObjectKind.STORE) ? new CreationButtons(newObjects) : Layouts.row();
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
                .map(hit -> DataFlow.nodeOf(hit.object()))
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
        Map<Name, Status> latest = monitor.latestStatuses(flow.model().all(DtpDefinition.class).stream()
                .map(Definition::name)
                .toList());
        graph.show(flow, node -> focus.isEmpty() || focus.contains(node), node -> statusOf(node, latest));
        if (details != null) {
            details.showLoads();
        }
    }

    /** A node has room for one badge, and a draft must not hide a load that runs or has failed. */
    private Optional<StatusLook> statusOf(ObjectId node, Map<Name, Status> latest) {
        Optional<Status> status = flow.dtpsOf(node).stream()
                .flatMap(dtp -> Stream.ofNullable(latest.get(dtp.name())))
                .min(Comparator.comparingInt(MOST_URGENT_FIRST::indexOf));
        boolean quiet = status.orElse(Status.GREEN) == Status.GREEN;
        return quiet && drafted.contains(node) ? Optional.of(DRAFT) : status.map(StatusLook::of);
    }
}

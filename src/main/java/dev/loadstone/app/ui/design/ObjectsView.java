package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.streams.DownloadHandler;
import com.vaadin.flow.server.streams.DownloadResponse;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.creation.CreationButtons;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.DraftWords;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.ModelAccess;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.service.catalog.Workspace;
import jakarta.annotation.security.RolesAllowed;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every object of the model, active or drafted. */
@Route(value = DesignPaths.OBJECTS, layout = MainLayout.class)
@RolesAllowed("SUPPORT")
@PageTitle("Objects · Loadstone")
@NavigationEntry(section = NavigationEntry.Section.DESIGN, label = "Objects", icon = VaadinIcon.LIST, order = 20)
public class ObjectsView extends Screen {
    private record Listed(Definition definition, @Nullable WorkingCopy drafted) {
        ObjectId id() {
            return definition.id();
        }
    }

    private final DesignServices services;
    private final Grid<Listed> grid = new Grid<>();
    private final TextField search = new TextField();
    private final Select<ObjectKind> kind = new Select<>();
    private final Checkbox onlyDrafts = new Checkbox("Only drafts");
    private final DraftSelection selection;
    private List<Listed> all = List.of();

    ObjectsView(DesignServices services) {
        this.services = services;
        selection = new DraftSelection(services, this::refresh);
        PageHeader header = new PageHeader("Objects", "Sources, stores, and the transformations and DTPs between them");
        if (CurrentUser.has(Role.MODELER)) {
            header.actions(
                    exportLink(),
                    Buttons.plain("Import", () -> UI.getCurrent().navigate(DesignPaths.IMPORT)),
                    new CreationButtons(services.newObjects()));
            GridColumns.fixed(
                    grid.addComponentColumn(each -> each.drafted() == null ? new Span() : selection.boxOf(each.id()))
                            .setKey("selection"),
                    3);
        } else {
            header.actions(exportLink());
        }
        GridColumns.component(
                grid,
                "Object",
                each -> Caption.of(
                        each.definition(), DesignPaths.of(each.definition().id())));
        GridColumns.fixed(
                GridColumns.text(
                        grid, "Kind", each -> Formats.word(each.definition().kind())),
                9);
        GridColumns.text(grid, "Summary", each -> ObjectSummary.of(each.definition()));
        GridColumns.fixed(GridColumns.component(grid, "State", ObjectsView::state), 18);
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        add(header, filters(), Layouts.fill(grid));
        refresh();
        services.live().followModel(this, this::refresh);
    }

    private void refresh() {
        Workspace workspace = services.drafts().workspace();
        Map<ObjectId, WorkingCopy> drafted =
                workspace.drafted().stream().collect(Collectors.toMap(WorkingCopy::id, copy -> copy));
        List<Listed> now = workspace.model().all().stream()
                .map(definition -> new Listed(definition, drafted.get(definition.id())))
                .toList();
        if (now.isEmpty() || !now.equals(all)) {
            all = now;
            filter();
        }
    }

    private static Div state(Listed object) {
        WorkingCopy drafted = object.drafted();
        Div badges = Layouts.row();
        if (drafted == null || drafted.active() != null) {
            badges.add(new StatusBadge(Tone.POSITIVE, "Active"));
        }
        if (drafted != null && drafted.draft() != null) {
            badges.add(DraftWords.badge(drafted.draft(), drafted.isOutdated()));
        }
        return badges;
    }

    private Div filters() {
        search.setPlaceholder("Name or description");
        search.setAriaLabel("Search");
        search.setPrefixComponent(VaadinIcon.SEARCH.create());
        search.setWidth("18rem");
        search.setValueChangeMode(ValueChangeMode.LAZY);
        search.addValueChangeListener(change -> filter());
        kind.setItems(
                Arrays.stream(ObjectKind.values()).filter(ModelAccess::maySee).toList());
        kind.setItemLabelGenerator(each -> each == null ? "All kinds" : Formats.word(each));
        kind.setEmptySelectionAllowed(true);
        kind.setEmptySelectionCaption("All kinds");
        kind.setAriaLabel("Kind");
        kind.addValueChangeListener(change -> filter());
        onlyDrafts.addValueChangeListener(change -> filter());
        return Layouts.row(
                search,
                kind,
                onlyDrafts,
                Layouts.fill(Layouts.row(
                        Buttons.inline("Deleted objects", () -> new DeletedObjectsDialog(services).open()))),
                selection);
    }

    private void filter() {
        String words = search.getValue().strip().toLowerCase(Locale.ROOT);
        List<Listed> shown = all.stream()
                .filter(each -> !onlyDrafts.getValue() || each.drafted() != null)
                .filter(each -> kind.isEmpty() || each.definition().kind() == kind.getValue())
                .filter(each -> (each.definition().name() + " "
                                + each.definition().description())
                        .toLowerCase(Locale.ROOT)
                        .contains(words))
                .toList();
        selection.offer(shown.stream()
                .filter(each -> each.drafted() != null)
                .map(Listed::id)
                .toList());
        grid.setItems(shown);
        grid.setEmptyStateComponent(
                all.isEmpty()
                        ? new EmptyState(
                                VaadinIcon.CUBES,
                                "The model is empty",
                                "A modeler starts with a file or table, or imports a model.")
                        : new EmptyState(VaadinIcon.SEARCH, "No object matches", "Try fewer letters, or all kinds."));
    }

    private Anchor exportLink() {
        Anchor link = new Anchor(
                DownloadHandler.fromInputStream(download -> {
                    byte[] yaml = services.models().export(List.of()).getBytes(StandardCharsets.UTF_8);
                    return new DownloadResponse(
                            new ByteArrayInputStream(yaml), "model.yaml", "application/yaml", yaml.length);
                }),
                "Export");
        link.setTitle("Download the active model as YAML");
        link.addClassName("button-link");
        return link;
    }
}

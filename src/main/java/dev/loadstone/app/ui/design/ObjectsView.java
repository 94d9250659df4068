package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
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
import dev.loadstone.app.ui.creation.NewObjects;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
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
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Draft;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.ModelAccess;
import dev.loadstone.service.catalog.ModelService;
import jakarta.annotation.security.RolesAllowed;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every object of the model, active or drafted. */
@Route(value = DesignPaths.OBJECTS, layout = MainLayout.class)
@RolesAllowed("SUPPORT")
@PageTitle("Objects · Loadstone")
@NavigationEntry(section = NavigationEntry.Section.DESIGN, label = "Objects", icon = VaadinIcon.LIST, order = 20)
public class ObjectsView extends Screen {
    private record Listed(
            Definition definition, boolean active, @Nullable Draft draft) {}

    private final ModelService models;
    private final List<Listed> all;
    private final Grid<Listed> grid = new Grid<>();
    private final TextField search = new TextField();
    private final Select<ObjectKind> kind = new Select<>();

    ObjectsView(ModelService models, Drafts drafts, NewObjects newObjects) {
        this.models = models;
        this.all = list(models.model(), drafts.list());
        PageHeader header = new PageHeader("Objects", "Sources, stores, and the transformations and DTPs between them");
        if (CurrentUser.has(Role.MODELER)) {
            header.actions(
                    exportLink(),
                    Buttons.plain("Import", () -> UI.getCurrent().navigate(DesignPaths.IMPORT)),
                    new CreationButtons(newObjects));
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
        GridColumns.fixed(GridColumns.component(grid, "State", ObjectsView::state), 11);
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.setEmptyStateComponent(
                all.isEmpty()
                        ? new EmptyState(
                                VaadinIcon.CUBES,
                                "The model is empty",
                                "A modeler starts with a file or table, or imports a model.")
                        : new EmptyState(VaadinIcon.SEARCH, "No object matches", "Try fewer letters, or all kinds."));
        add(header, filters(), Layouts.fill(grid));
        filter();
    }

    private static List<Listed> list(Model model, List<Draft> drafts) {
        Map<ObjectId, Listed> objects = new TreeMap<>();
        model.all().forEach(definition -> objects.put(definition.id(), new Listed(definition, true, null)));
        for (Draft draft : drafts) {
            ObjectId id = draft.definition().id();
            objects.put(id, new Listed(draft.definition(), objects.containsKey(id), draft));
        }
        return List.copyOf(objects.values());
    }

    private static Div state(Listed object) {
        Div badges = Layouts.row();
        if (object.active()) {
            badges.add(new StatusBadge(Tone.POSITIVE, "Active"));
        }
        if (object.draft() != null) {
            badges.add(EditorHeader.draftBadge(object.draft(), false));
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
        return Layouts.row(search, kind);
    }

    private void filter() {
        String words = search.getValue().strip().toLowerCase(Locale.ROOT);
        grid.setItems(all.stream()
                .filter(each -> kind.isEmpty() || each.definition().kind() == kind.getValue())
                .filter(each -> (each.definition().name() + " "
                                + each.definition().description())
                        .toLowerCase(Locale.ROOT)
                        .contains(words))
                .toList());
    }

    private Anchor exportLink() {
        Anchor link = new Anchor(
                DownloadHandler.fromInputStream(download -> {
                    byte[] yaml = models.export(List.of()).getBytes(StandardCharsets.UTF_8);
                    return new DownloadResponse(
                            new ByteArrayInputStream(yaml), "model.yaml", "application/yaml", yaml.length);
                }),
                "Export");
        link.setTitle("Download the active model as YAML");
        link.addClassName("button-link");
        return link;
    }
}

package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.Tabs;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelService;
import jakarta.annotation.security.RolesAllowed;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

@Route(value = "stores/:name/:tab?(change-log|requests|deletions)", layout = MainLayout.class)
@RolesAllowed("SUPPORT")
public class StoreView extends Screen implements BeforeEnterObserver, HasDynamicTitle {
    private final transient ModelService models;
    private final transient StoreParts parts;
    private String title = "";

    public StoreView(ModelService models, StoreParts parts) {
        this.models = models;
        this.parts = parts;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        StoreDefinition store = models.model()
                .store(Name.ofPath(event.getRouteParameters().get("name").orElseThrow()));
        String tab = event.getRouteParameters().get("tab").orElse("");
        String detail = Formats.word(store.type()) + " store " + store.name() + " · reporting view bw."
                + store.name().inReports();
        title = Caption.title(store);
        removeAll();
        add(new PageHeader(title, detail)
                .under("Stores", StoresView.class)
                .actions(Buttons.plain("Open in the designer", () -> DesignPaths.open(store.id()))));
        add(tabs(store, tab));
        add(
                switch (tab) {
                    case "change-log" -> parts.changeLog(store.name());
                    case "requests" -> parts.requests(store.name());
                    case "deletions" -> parts.deletions(store.name());
                    default -> parts.rows(store.name());
                });
    }

    private static Tabs tabs(StoreDefinition store, String selected) {
        Map<String, String> labels = new LinkedHashMap<>(Map.of("", "Rows"));
        if (store.type() == StoreType.STANDARD) {
            labels.put("change-log", "Change log");
        }
        if (store.type() != StoreType.UNION) {
            labels.put("requests", "Requests");
            labels.put("deletions", "Deletions");
        }
        Tabs tabs = new Tabs();
        List<String> paths = List.copyOf(labels.keySet());
        labels.forEach((path, label) -> tabs.add(
                new Tab(new Anchor(MonitorPaths.store(store.name()) + (path.isEmpty() ? "" : "/" + path), label))));
        tabs.setSelectedIndex(Math.max(0, paths.indexOf(selected)));
        return tabs;
    }

    @Override
    public String getPageTitle() {
        return title + " · Loadstone";
    }
}

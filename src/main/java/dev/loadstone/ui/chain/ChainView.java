package dev.loadstone.ui.chain;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouteAlias;
import dev.loadstone.chain.ChainMonitor;
import dev.loadstone.chain.Chains;
import dev.loadstone.model.Name;
import dev.loadstone.model.NotFound;
import dev.loadstone.monitor.Monitor;
import dev.loadstone.ui.MainLayout;
import dev.loadstone.ui.monitor.LiveUpdates;
import dev.loadstone.ui.parts.Screen;
import jakarta.annotation.security.RolesAllowed;

@Route(value = "chains/:name", layout = MainLayout.class)
@RouteAlias(value = "chains/:name/runs/:id(\\d{1,18})", layout = MainLayout.class)
@RolesAllowed("VIEWER")
public class ChainView extends Screen implements BeforeEnterObserver, HasDynamicTitle {
    private final transient ChainMonitor monitor;
    private final transient Chains chains;
    private final transient Monitor requests;
    private final transient LiveUpdates live;
    private String title = "";

    public ChainView(ChainMonitor monitor, Chains chains, Monitor requests, LiveUpdates live) {
        this.monitor = monitor;
        this.chains = chains;
        this.requests = requests;
        this.live = live;
        scrollAsWhole();
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Name name = Name.of(event.getRouteParameters().get("name").orElseThrow());
        Long run = event.getRouteParameters().getLong("id").orElse(null);
        if (run != null && !monitor.run(run).chain().equals(name.id())) {
            throw new NotFound("run", run + " of " + name);
        }
        title = "Chain " + name.id();
        ChainPage page = new ChainPage(monitor, chains, requests, name, run);
        live.followChains(page, name::equals, page::refresh);
        removeAll();
        add(page);
    }

    @Override
    public String getPageTitle() {
        return title + " · Loadstone";
    }
}

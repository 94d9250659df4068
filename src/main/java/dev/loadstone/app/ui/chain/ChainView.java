package dev.loadstone.app.ui.chain;

import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouteAlias;
import com.vaadin.flow.router.RouterLink;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.monitor.LiveUpdates;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.chain.ChainMonitor;
import dev.loadstone.service.chain.Chains;
import dev.loadstone.service.request.RequestMonitor;
import jakarta.annotation.security.RolesAllowed;

@Route(value = "chains/:name", layout = MainLayout.class)
@RouteAlias(value = "chains/:name/runs/:id(\\d{1,18})", layout = MainLayout.class)
@RolesAllowed("VIEWER")
public class ChainView extends Screen implements BeforeEnterObserver, HasDynamicTitle {
    private final transient ChainMonitor monitor;
    private final transient Chains chains;
    private final transient RequestMonitor requests;
    private final transient LiveUpdates live;
    private String title = "";

    public ChainView(ChainMonitor monitor, Chains chains, RequestMonitor requests, LiveUpdates live) {
        this.monitor = monitor;
        this.chains = chains;
        this.requests = requests;
        this.live = live;
        scrollAsWhole();
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Name name = Name.ofPath(event.getRouteParameters().get("name").orElseThrow());
        Long run = event.getRouteParameters().getLong("id").orElse(null);
        if (run != null && !monitor.run(run).belongsTo(name)) {
            throw new NotFound("run", run + " of " + name);
        }
        title = "Chain " + name.id();
        ChainPage page = new ChainPage(monitor, chains, requests, name, run);
        live.followChains(page, name::equals, () -> refresh(page));
        removeAll();
        add(page);
    }

    private boolean refresh(ChainPage page) {
        try {
            return page.refresh();
        } catch (NotFound gone) {
            removeAll();
            add(new EmptyState(
                    VaadinIcon.LINK,
                    "This chain is gone",
                    "It was deleted or renamed while this page was open.",
                    new RouterLink("Go to the chains", ChainsView.class)));
            return false;
        }
    }

    @Override
    public String getPageTitle() {
        return title + " · Loadstone";
    }
}

package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.tuning.AdvicePanel;
import dev.loadstone.app.ui.tuning.TuningView;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.advice.Advisor;
import dev.loadstone.service.catalog.ModelAccess;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestSummary;
import jakarta.annotation.security.RolesAllowed;
import java.util.Optional;

@Route(value = "requests/:id(\\d{1,18})", layout = MainLayout.class)
@RolesAllowed("VIEWER")
public class RequestView extends Screen implements BeforeEnterObserver, HasDynamicTitle {
    private final transient RequestMonitor monitor;
    private final transient LiveUpdates live;
    private final transient LoadActions actions;
    private final transient ModelService models;
    private final transient Advisor advisor;
    private long id;

    public RequestView(
            RequestMonitor monitor, LiveUpdates live, LoadActions actions, ModelService models, Advisor advisor) {
        this.advisor = advisor;
        this.models = models;
        this.monitor = monitor;
        this.live = live;
        this.actions = actions;
        scrollAsWhole();
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        long shown = event.getRouteParameters().getLong("id").orElseThrow();
        id = shown;
        RequestPage page = new RequestPage(monitor, actions, monitor.request(shown), visibleModel(), this::adviceOn);
        live.follow(page, changed -> changed == shown, page::refresh);
        live.followModel(page, page::refreshActions);
        removeAll();
        add(page);
    }

    private Model visibleModel() {
        return ModelAccess.maySee(ObjectKind.DTP) ? models.model() : Model.EMPTY;
    }

    /** Advice quotes the model, so a viewer, whose model is empty, gets none. */
    private Optional<Component> adviceOn(RequestSummary request) {
        return visibleModel()
                .find(new ObjectId(ObjectKind.DTP, Name.ofId(request.dtp())))
                .map(dtp -> new AdvicePanel(advisor, () -> advisor.forRequest(request))
                        .actions(new Anchor(TuningView.pathOf(dtp.name()), "Try settings")));
    }

    @Override
    public String getPageTitle() {
        return "Request " + id + " · Loadstone";
    }
}

package dev.loadstone.ui.monitor;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.advice.Advisor;
import dev.loadstone.catalog.Access;
import dev.loadstone.catalog.ModelService;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.ObjectId;
import dev.loadstone.model.ObjectKind;
import dev.loadstone.monitor.Monitor;
import dev.loadstone.monitor.RequestSummary;
import dev.loadstone.ui.MainLayout;
import dev.loadstone.ui.parts.Screen;
import dev.loadstone.ui.tuning.AdvicePanel;
import dev.loadstone.ui.tuning.TuningView;
import jakarta.annotation.security.RolesAllowed;
import java.util.Optional;

@Route(value = "requests/:id(\\d{1,18})", layout = MainLayout.class)
@RolesAllowed("VIEWER")
public class RequestView extends Screen implements BeforeEnterObserver, HasDynamicTitle {
    private final transient Monitor monitor;
    private final transient LiveUpdates live;
    private final transient LoadActions actions;
    private final transient ModelService models;
    private final transient Advisor advisor;
    private long id;

    public RequestView(Monitor monitor, LiveUpdates live, LoadActions actions, ModelService models, Advisor advisor) {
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
        Model model = Access.maySee(ObjectKind.DTP) ? models.model() : Model.EMPTY;
        RequestPage page =
                new RequestPage(monitor, actions, monitor.request(shown), model, ended -> adviceOn(ended, model));
        live.follow(page, changed -> changed == shown, page::refresh);
        removeAll();
        add(page);
    }

    /** Advice quotes the model, so a viewer, whose model is empty, gets none. */
    private Optional<Component> adviceOn(RequestSummary request, Model model) {
        return model.find(new ObjectId(ObjectKind.DTP, Name.ofId(request.dtp())))
                .map(dtp -> new AdvicePanel(advisor, () -> advisor.forRequest(request))
                        .actions(new Anchor(TuningView.pathOf(dtp.name()), "Try settings")));
    }

    @Override
    public String getPageTitle() {
        return "Request " + id + " · Loadstone";
    }
}

package dev.loadstone.app.ui.tuning;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.advice.Advisor;
import dev.loadstone.service.advice.trial.Trials;
import dev.loadstone.service.catalog.ModelService;
import jakarta.annotation.security.RolesAllowed;

@Route(value = "tuning/:dtp", layout = MainLayout.class)
@PageTitle("Tuning · Loadstone")
@RolesAllowed("SUPPORT")
public class TuningView extends Screen implements BeforeEnterObserver {
    private final transient ModelService models;
    private final transient Advisor advisor;
    private final transient Trials trials;
    private final transient Background background;

    public TuningView(ModelService models, Advisor advisor, Trials trials, Background background) {
        this.models = models;
        this.advisor = advisor;
        this.trials = trials;
        this.background = background;
        scrollAsWhole();
    }

    public static String pathOf(Name dtp) {
        return "tuning/" + DesignPaths.segment(dtp);
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        DtpDefinition dtp = models.model()
                .dtp(Name.ofPath(event.getRouteParameters().get("dtp").orElseThrow()));
        removeAll();
        add(
                new PageHeader(
                                Caption.title(dtp),
                                new Span(
                                        new Text("Advice and trials for "),
                                        new Anchor(
                                                DesignPaths.of(dtp.id()),
                                                dtp.name().toString())))
                        .under(new Anchor(MonitorPaths.LOADS, "Loads")),
                new AdvicePanel(advisor, () -> advisor.forDtp(dtp.name())),
                new TrialPanel(dtp.name(), trials, background));
    }
}

package dev.loadstone.app.ui.support;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.BeforeLeaveEvent;
import com.vaadin.flow.router.BeforeLeaveObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.simulation.PackageChoice;
import jakarta.annotation.security.RolesAllowed;
import org.jspecify.annotations.Nullable;

@Route(value = "simulate/:dtp", layout = MainLayout.class)
@RolesAllowed("SUPPORT")
public class SimulationView extends Screen implements BeforeEnterObserver, BeforeLeaveObserver, HasDynamicTitle {
    private final transient WorkbenchServices tools;
    private String title = "";
    private @Nullable Workbench workbench;

    SimulationView(WorkbenchServices tools) {
        this.tools = tools;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Model model = tools.models().model();
        DtpDefinition dtp =
                model.dtp(Name.ofPath(event.getRouteParameters().get("dtp").orElseThrow()));
        QueryParameters query = event.getLocation().getQueryParameters();
        title = Caption.title(dtp);
        InputForm form = new InputForm(
                tools,
                model,
                dtp,
                choice(query),
                query.getSingleParameter("draft").isPresent());
        workbench = new Workbench(tools, dtp, form);
        removeAll();
        add(Layouts.fill(workbench));
        workbench.simulate((int) number(query, "record"));
    }

    @Override
    public void beforeLeave(BeforeLeaveEvent event) {
        if (workbench == null || !workbench.hasEdits()) {
            return;
        }
        BeforeLeaveEvent.ContinueNavigationAction navigation = event.postpone();
        new Confirmation("Leave without saving?", "Discard changes", navigation::proceed)
                .text("Your changes to the code are not saved as a draft.")
                .destructive()
                .onCancel(navigation::cancel)
                .open();
    }

    private static PackageChoice choice(QueryParameters query) {
        int number = (int) number(query, "package");
        if (number(query, "request") > 0) {
            return new PackageChoice.OfRequest(number(query, "request"), number);
        }
        if (number(query, "file") > 0) {
            return new PackageChoice.OfFile(number(query, "file"), number);
        }
        return query.getSingleParameter("errors").isPresent()
                ? new PackageChoice.OfErrorStack(number)
                : new PackageChoice.NextLoad(number);
    }

    /** 0 if the parameter is absent or no number. */
    private static long number(QueryParameters query, String name) {
        return query.getSingleParameter(name)
                .filter(text -> text.matches("\\d{1,9}"))
                .map(Long::parseLong)
                .orElse(0L);
    }

    @Override
    public String getPageTitle() {
        return "Simulate " + title + " · Loadstone";
    }
}

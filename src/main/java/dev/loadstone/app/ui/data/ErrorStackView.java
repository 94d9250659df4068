package dev.loadstone.app.ui.data;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.monitor.LoadActions;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.errors.ErrorStack;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;

@Route(value = "errors/:dtp", layout = MainLayout.class)
@RolesAllowed("SUPPORT")
public class ErrorStackView extends Screen implements BeforeEnterObserver, HasDynamicTitle {
    private final transient ModelService models;
    private final transient ErrorStack stack;
    private final transient LoadActions actions;
    private String title = "";

    public ErrorStackView(ModelService models, ErrorStack stack, LoadActions actions) {
        this.models = models;
        this.stack = stack;
        this.actions = actions;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Model model = models.model();
        Name name = Name.ofPath(event.getRouteParameters().get("dtp").orElseThrow());
        removeAll();
        if (model.find(new ObjectId(ObjectKind.DTP, name)).isEmpty() && stack.hasHistory(name)) {
            title = name.toString();
            add(
                    new PageHeader(title, "This DTP has been deleted. The history of its error stack stays.")
                            .under("Error stacks", ErrorStacksView.class),
                    new StackHistoryPanel(name, stack));
            return;
        }
        DtpDefinition dtp = model.dtp(name);
        List<Field> fields = model.extractedFields(
                        model.transformation(dtp.transformation()).source())
                .orElseThrow();
        title = Caption.title(dtp);
        add(new ErrorStackPage(dtp, fields, stack, actions));
    }

    @Override
    public String getPageTitle() {
        return "Errors of " + title + " · Loadstone";
    }
}

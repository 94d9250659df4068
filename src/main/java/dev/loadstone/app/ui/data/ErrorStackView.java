package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.monitor.LoadActions;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.paths.SupportPaths;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.LoadOptions;
import dev.loadstone.service.load.errors.ErrorEntry;
import dev.loadstone.service.load.errors.ErrorStack;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.stream.Stream;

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
        DtpDefinition dtp =
                model.dtp(Name.of(event.getRouteParameters().get("dtp").orElseThrow()));
        List<Field> fields = model.extractedFields(
                        model.transformation(dtp.transformation()).source())
                .orElseThrow();
        title = Caption.title(dtp);

        ErrorGrid grid = new ErrorGrid(dtp.name(), fields, stack);
        CauseGrid causes = new CauseGrid();
        causes.asSingleSelect().addValueChangeListener(change -> grid.refresh(change.getValue()));
        Button simulate = Buttons.plain("Simulate", () -> SupportPaths.open(SupportPaths.simulateErrors(dtp.name())));
        Span summary = new Span();
        Button reload = Buttons.primary("Load the stack", () -> actions.run(dtp.name(), LoadOptions.ERROR_STACK));
        Runnable refresh = () -> {
            long rows = stack.count(dtp.name());
            summary.setText(Formats.count(rows, "row") + " of " + dtp.name() + ", in source order");
            reload.setEnabled(rows > 0);
            simulate.setEnabled(rows > 0);
            causes.show(stack.causes(dtp.name()));
            grid.refresh(null);
        };
        Button correct = Buttons.plain(
                "Correct", () -> new CorrectionDialog(dtp.name(), fields, grid.chosen(), stack, refresh).open());
        Button discard = Buttons.plain("Discard", () -> askToDiscard(dtp.name(), grid.chosen(), refresh));
        Runnable enable = () -> Stream.of(correct, discard)
                .forEach(button -> button.setEnabled(!grid.chosen().isEmpty()));
        grid.addSelectionListener(selection -> enable.run());
        grid.addItemDoubleClickListener(
                click -> new CorrectionDialog(dtp.name(), fields, List.of(click.getItem()), stack, refresh).open());
        enable.run();
        refresh.run();
        removeAll();
        add(
                new PageHeader(title, summary)
                        .under("Error stacks", ErrorStacksView.class)
                        .actions(
                                Buttons.plain("History", () -> new StackHistory(dtp.name(), stack).open()),
                                discard,
                                correct,
                                simulate,
                                reload),
                causes,
                Layouts.fill(grid));
    }

    private void askToDiscard(Name dtp, List<ErrorEntry> entries, Runnable refresh) {
        new Confirmation("Discard " + Formats.count(entries.size(), "row") + "?", "Discard", () -> {
                    stack.discard(dtp, entries.stream().map(ErrorEntry::id).toList());
                    refresh.run();
                })
                .text("A discarded row is never loaded. Rows held behind it stay until the stack is loaded.")
                .destructive()
                .open();
    }

    @Override
    public String getPageTitle() {
        return "Errors of " + title + " · Loadstone";
    }
}

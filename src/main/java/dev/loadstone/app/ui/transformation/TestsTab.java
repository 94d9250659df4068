package dev.loadstone.app.ui.transformation;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.SupportPaths;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.KeptTest;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.simulation.kept.KeptTests;
import dev.loadstone.service.simulation.kept.TestResult;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The transformation's kept tests, run against what stands in the editor. */
final class TestsTab extends Div {
    private final transient EditedTransformation edited;
    private final transient KeptTests tests;
    private final transient Background background;
    private final Grid<Name> grid = new Grid<>();
    private final Div actions = Layouts.row();

    private Map<Name, List<String>> differences = Map.of();

    TestsTab(EditedTransformation edited, KeptTests tests, Background background) {
        this.edited = edited;
        this.tests = tests;
        this.background = background;

        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.addThemeVariants(GridVariant.LUMO_WRAP_CELL_CONTENT);
        GridColumns.component(grid, "Test", name -> new Caption(name.toString(), summary(test(name))))
                .setWidth("18rem");
        GridColumns.component(grid, "Result", this::result).setFlexGrow(4);
        if (edited.isEditable()) {
            GridColumns.actions(grid, 13, this::buttons);
        }
        grid.setEmptyStateComponent(new EmptyState(
                VaadinIcon.FLASK,
                "No tests yet",
                "Simulate a few rows, and keep the simulation as a test. Tests run before each activation."));
        addClassNames("stack", "fill");
        add(actions, Layouts.fill(grid));
    }

    void reopen() {
        differences = Map.of();
        actions.removeAll();
        if (edited.isEditable() && !edited.definition().tests().isEmpty()) {
            actions.add(Buttons.plain("Run the tests", this::run));
        }
        edited.activeModel().all(DtpDefinition.class).stream()
                .filter(dtp -> dtp.transformation().equals(edited.definition().name()))
                .forEach(dtp ->
                        actions.add(new Anchor(SupportPaths.simulateDraft(dtp.name()), "Simulate " + dtp.name())));
        grid.setItems(edited.definition().tests().keySet());
    }

    void run() {
        TransformationDefinition definition = edited.definition();
        background.run(
                () -> tests.runEdited(definition),
                results -> {
                    differences = results.stream().collect(Collectors.toMap(TestResult::test, TestResult::differences));
                    grid.getDataProvider().refreshAll();
                },
                failure -> Notices.failure(failure.message()));
    }

    private KeptTest test(Name name) {
        return Objects.requireNonNull(edited.definition().tests().get(name));
    }

    private static String summary(KeptTest test) {
        return Formats.count(test.input().size(), "row") + " in, "
                + Formats.count(test.expected().size()) + " out, "
                + Formats.count(
                        test.stores().values().stream().mapToInt(List::size).sum(), "lookup row");
    }

    private Component result(Name name) {
        List<String> found = differences.get(name);
        if (found == null) {
            return Layouts.muted("Not run");
        }
        Div result = Layouts.stack(
                found.isEmpty() ? new StatusBadge(Tone.POSITIVE, "Passed") : new StatusBadge(Tone.NEGATIVE, "Failed"));
        found.forEach(difference -> result.add(new Span(difference)));
        return result;
    }

    private Div buttons(Name name) {
        Button accept =
                Buttons.small("Accept the result", () -> change(name, tests.accept(edited.definition(), test(name))));
        accept.setVisible(!differences.getOrDefault(name, List.of()).isEmpty());
        return Layouts.row(accept, Buttons.icon(VaadinIcon.TRASH, "Remove the test", () -> change(name, null)));
    }

    private void change(Name name, @Nullable KeptTest test) {
        edited.setTest(name, test);

        reopen();
        run();
    }
}

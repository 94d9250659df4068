package dev.loadstone.app.ui.support;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.tabs.Tabs;
import dev.loadstone.app.ui.code.RoutineEditor;
import dev.loadstone.app.ui.design.DesignerTest;
import dev.loadstone.app.ui.paths.SupportPaths;
import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.Role;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WorkbenchTest extends DesignerTest {
    @BeforeEach
    void simulate() {
        given(
                "{kind: source, name: $IN, file: {}, fields: {A: int}}",
                "{kind: store, name: $OUT, type: write-optimized, fields: {A: int}}",
                "{kind: dtp, name: $D, transformation: $T}",
                """
                kind: transformation
                name: $T
                source: $IN
                target: $OUT
                start: |
                  PERFORM count.
                  PERFORM count.
                  CHECK calls = 2.
                global-2: |
                  DATA calls TYPE i.
                  FORM count.
                    calls = calls + 1.
                    CHECK calls > 0.
                  ENDFORM.
                """);
        api(Role.SUPPORT)
                .send("POST", own("/sources/$IN/files?name=a.csv"), "text/csv", "A\n1")
                .expect(201);
        open(SupportPaths.simulate(Name.of(own("$D"))));
        awaitText("Package 1 would be green");
    }

    @Test
    void theDebuggerStepsOverIntoAndOutOfCalls() {
        click("Debug");
        awaitText("Stopped at start, line 1");

        click("Step over");
        awaitText("Stopped at start, line 2");
        click("Step into");
        awaitText("Stopped at global-2, line 3");
        click("Step out");
        awaitText("Stopped at start, line 3");
        click("Continue");
        awaitText("Package 1 would be green");
    }

    @Test
    void aRunWithoutAResultCannotBeKeptAsATest() {
        assertThat(buttons(UI.getCurrent())).contains("Keep as a test");

        type("This is no ABAP.");
        click("Run again on the same rows");
        awaitText("No result");
        assertThat(buttons(UI.getCurrent())).doesNotContain("Keep as a test");

        click("Undo edits");
        awaitText("Package 1 would be green");
        assertThat(buttons(UI.getCurrent())).contains("Keep as a test");
    }

    @Test
    void savingCodeAndKeepingATestNameTheDraftThatTheyChange() {
        TransformationDefinition active = models.model().transformation(Name.of(own("$T")));
        runAs(
                Role.MODELER,
                () -> drafts.save(drafts.open(active.id()), Definitions.relabel(active, active.name(), "New")));

        click("Keep as a test");
        assertThat(text()).contains("changes the draft that modeler saved");
        click("Cancel");

        type("ASSERT 1 = 1.");
        click("Save as draft");
        assertThat(text()).contains("changes the draft that modeler saved");
        click("Save");
        assertThat(ModelYaml.write(drafts.open(active.id()).definition().orElseThrow()))
                .contains("description: New", "ASSERT 1 = 1.");
        awaitText("Package 1 would be green");
    }

    @Test
    void aPackageThatFailsIsRefusedAsATestBeforeItIsNamed() {
        type("ASSERT 1 = 2.");
        click("Save as draft");
        awaitText("Package 1 would be red");

        click("Keep as a test");

        assertThat(text()).contains("A package that fails has no result").doesNotContain("Name of the test");
    }

    @Test
    void aRequestThatFailedInItsFilterLeadsToTheLineAndTheDebugger() {
        given("""
                kind: dtp
                name: $D
                transformation: $T
                filter: {A: {routine: PERFORM $fail.}}""", "kind: library\nname: $L\ncode: FORM $fail. ASSERT 1 = 2. ENDFORM.");
        open("requests/"
                + api(Role.SUPPORT).post(own("/dtps/$D/loads?wait=true")).json().get("id"));

        open(_get(Anchor.class, link -> link.withText("Show it in a simulation"))
                .getHref());

        awaitText("No result");
        assertThat(text()).contains("filter.A", own("in library.$L, line 1"));
        assertThat(_get(RoutineEditor.class).getValue()).startsWith("PERFORM");
        click("Debug");
        awaitText("Stopped at filter.A, line 1");
        click("Step into");
        awaitText(own("Stopped at library.$L, line 1"));
        click("Continue");
        awaitText("No result");
    }

    @Test
    void marksTheRowThatAFieldRoutineFailedOn() {
        given("{kind: transformation, name: $T, source: $IN, target: $OUT, rules: {A: {routine: RESULT = 1 / 0.}}}");

        click("Simulate");

        awaitText("Package 1 would be red");
        Grid<?> rows = _get(_get(StepPanel.class), Grid.class);
        assertThat(column(rows, "State")).containsExactly("Fails next");
    }

    @Test
    void runningAgainShowsTheSameTab() {
        _get(Tabs.class).setSelectedIndex(1);

        click("Simulate");

        awaitText("Package 1 would be green");
        assertThat(text(_get(Tabs.class).getSelectedTab())).startsWith("Start");
    }

    @Test
    void leavingAsksBeforeEditedCodeIsLost() {
        type("CHECK calls = 0.");

        open("loads");
        click("Cancel");
        assertThat(currentPath()).startsWith("simulate/");

        open("loads");
        click("Discard changes");
        assertThat(currentPath()).isEqualTo("loads");
    }

    @Test
    void resumingSaysThatTheSimulatedDraftWouldNotRun() {
        given("{kind: transformation, name: $T, source: $IN, target: $OUT, start: ASSERT 1 = 2.}");
        long red = api(Role.SUPPORT)
                .post(own("/dtps/$D/loads?wait=true"))
                .json()
                .get("id")
                .asLong();
        open(SupportPaths.simulateRequest(Name.of(own("$D")), red));
        awaitText("Package 1 would be red");
        type("ASSERT 1 = 1.");
        click("Save as draft");
        awaitText("Package 1 would be green");

        click("Resume");

        assertThat(text()).contains("Loads run neither edits nor drafts");
        assertThat(currentPath()).startsWith("simulate/");
    }

    private static void awaitText(String expected) {
        eventually(() -> assertThat(text()).contains(expected));
    }
}

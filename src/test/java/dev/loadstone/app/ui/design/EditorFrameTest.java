package dev.loadstone.app.ui.design;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.UI;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Version;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditorFrameTest extends DesignerTest {
    private static final String SOURCE = "{kind: source, name: $IN, file: {}, fields: {A: int}}";
    private static final String STORE = "{kind: store, name: $OUT, type: write-optimized, fields: {A: int}}";
    private static final String TRANSFORMATION =
            "{kind: transformation, name: $T, source: $IN, target: $OUT, rules: {A: A}}";

    private void editSource() {
        given(SOURCE);
        edit(ObjectKind.SOURCE, "$IN");
        enter("Field name", "MINE");
    }

    private String draft() {
        return ModelYaml.write(
                drafts.open(id(ObjectKind.SOURCE, "$IN")).definition().orElseThrow());
    }

    @Test
    void aBrokenDraftIsSavedButNotActivated() {
        editSource();
        enter("Field name", "no name");
        assertThat(text()).contains("Unsaved", "1 problem", "'no name' is no name");

        click("Save");
        click("Activate");
        assertThat(text()).contains("Draft", "Not activated").doesNotContain("Unsaved");
        assertThat(draft()).contains("no name");
        assertThat(exported("$IN")).contains("A: int");
    }

    @Test
    void aProblemInAUserIsShownAndTheObjectInUseCannotBeDeleted() {
        given(SOURCE, STORE, TRANSFORMATION);
        editSource();
        assertThat(buttons(UI.getCurrent())).contains(own("Transformation $T, rules.A"));

        choose("Delete");
        assertThat(text()).contains("cannot be deleted");
        assertThat(buttons(UI.getCurrent())).contains(own("Transformation $T"));
    }

    @Test
    void anOldVersionIsComparedAndRestored() {
        editSource();
        click("Activate");
        click("History");
        assertThat(text()).contains("Version 1", "A: int", "MINE: int");

        List<Version> versions = drafts.history(id(ObjectKind.SOURCE, "$IN"));
        DesignerTest.<Version>listBox().setValue(versions.get(1));
        click("Restore into the editor");
        click("Activate");
        assertThat(text()).contains("Version 3 active");
        assertThat(exported("$IN")).contains("A: int");
    }

    private void saveAsSomeoneElse() {
        Definition theirs = ModelYaml.read(own(SOURCE.replace("A:", "THEIRS:"))).get(0);
        runAs(Role.MODELER, () -> drafts.save(drafts.open(theirs.id()), theirs));
    }

    @Test
    void aConflictShowsBothVersionsAndReplacesOnlyWhenAsked() {
        editSource();
        saveAsSomeoneElse();
        click("Save");
        assertThat(text()).contains("modeler has saved a draft", "THEIRS: int", "MINE: int");
        assertThat(draft()).contains("THEIRS");

        click("Replace with mine");
        assertThat(draft()).contains("MINE");
    }

    @Test
    void takingTheirsLoadsItIntoTheForm() {
        editSource();
        saveAsSomeoneElse();
        click("Activate");
        click("Take theirs");
        assertThat(fields("Field name").get(0).getValue()).isEqualTo("THEIRS");
    }

    @Test
    void leavingUnsavedWorkAsksFirst() {
        editSource();
        open(DesignPaths.OBJECTS);
        click("Stay");
        assertThat(text()).contains("Unsaved");

        open(DesignPaths.OBJECTS);
        click("Save and leave");
        assertThat(currentPath()).isEqualTo(DesignPaths.OBJECTS);
        assertThat(draft()).contains("MINE");
    }

    @Test
    void aCopyNeedsAFreeNameAndStartsAsADraft() {
        given(SOURCE, STORE);
        edit(ObjectKind.SOURCE, "$IN");
        choose("Copy");
        enter("Name", own("$OUT"));
        click("Create");
        assertThat(text()).contains("There is already a store");

        enter("Name", own("$COPY"));
        click("Create");
        assertThat(currentPath()).isEqualTo(own("design/source/$COPY"));
        choose("Delete");
        click("Delete");
        assertThat(drafts.open(id(ObjectKind.SOURCE, "$COPY")).definition()).isEmpty();
    }

    @Test
    void supportSeesTheFormButCannotChangeIt() {
        given(SOURCE);
        signInAs(Role.SUPPORT);
        edit(ObjectKind.SOURCE, "$IN");
        assertThat(buttons(UI.getCurrent()))
                .contains("History")
                .doesNotContain("Save", "Activate", "Add a field", "Remove the field");
        assertThat(fields("Field name").get(0).isReadOnly()).isTrue();
    }
}

package dev.loadstone.app.ui.design;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.notification.Notification;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.Role;
import java.sql.Connection;
import java.sql.SQLException;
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

        assertThat(isOffered("Activate")).isFalse();
        assertThat(text()).contains("Draft by admin").doesNotContain("Unsaved");
        assertThat(draft()).contains("no name");
        assertThat(exported("$IN")).contains("A: int");
    }

    @Test
    void aProblemInAUserIsShownAndTheObjectInUseCannotBeDeleted() {
        given(SOURCE, STORE, TRANSFORMATION);
        editSource();
        click("Replace the field instead");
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

        chooseInHistory(1);
        click("Restore into the editor");
        click("Activate");
        assertThat(text()).contains("Version 3 active");
        assertThat(exported("$IN")).contains("A: int");
    }

    private void saveAsSomeoneElse() {
        othersDraft(SOURCE.replace("A:", "THEIRS:"));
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
    void leavingStillWaitsForAnAnswerIfItsSaveIsCalledOff() {
        editSource();
        saveAsSomeoneElse();
        open(DesignPaths.OBJECTS);

        click("Save and leave");
        click("Cancel");
        click("Save and leave");
        click("Take theirs");

        assertThat(text()).doesNotContain("are not saved");
        assertThat(fields("Field name").get(0).getValue()).isEqualTo("THEIRS");
    }

    @Test
    void anActivationThatAnOpenDebuggerWouldRefuseIsNotOffered() throws SQLException {
        given(STORE);
        edit(ObjectKind.STORE, "$OUT");
        enter("Field name", "B");
        click("Replace the field instead");

        try (Connection reader = database().open();
                StoreLocks ignored = StoreLocks.share(reader, models.model(), Name.listOf(own("$OUT")), "a debugger")) {
            click("Activate");
        }

        assertThat(text()).contains("This cannot be activated", "in use by a debugger");
        assertThat(isOffered("Activate")).isFalse();
        click("Cancel");
        click("Activate");
        assertThat(exported("$OUT")).contains("B: int");
    }

    @Test
    void restoringAsksBeforeItReplacesUnsavedTyping() {
        editSource();
        click("History");
        click("Restore into the editor");
        assertThat(text()).contains("Your unsaved changes will be lost");
        click("Cancel");

        assertThat(fields("Field name").get(0).getValue()).isEqualTo("MINE");
    }

    @Test
    void activatingLeavesNoBadgeOrEarlierNoticeEvenIfNoVersionIsMade() {
        given(SOURCE, STORE, TRANSFORMATION.replace(", rules: {A: A}", ""));
        drafts.save(drafts.open(id(ObjectKind.TRANSFORMATION, "$T")), definition(TRANSFORMATION));
        edit(ObjectKind.TRANSFORMATION, "$T");
        click("Save");

        click("Activate");

        assertThat(text()).doesNotContain("Unsaved", "Draft by");
        assertThat(_find(Notification.class))
                .filteredOn(Notification::isOpened)
                .singleElement()
                .satisfies(notice -> assertThat(text(notice)).contains("Version 1 stays active"));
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

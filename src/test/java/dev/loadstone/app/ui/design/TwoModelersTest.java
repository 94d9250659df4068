package dev.loadstone.app.ui.design;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.grid.Grid;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Edit;
import dev.loadstone.service.catalog.Histories;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;

/** The screen is the admin's, and the user "modeler" works on the same object meanwhile. */
class TwoModelersTest extends DesignerTest {
    private static final String SOURCE = "{kind: source, name: $IN, file: {}, fields: {FIRST: int}}";

    @Autowired
    private Histories histories;

    private final ObjectId source = id(ObjectKind.SOURCE, "$IN");

    @BeforeEach
    void activateTheSource() {
        given(SOURCE);
    }

    private static String with(String field) {
        return SOURCE.replace("FIRST", field);
    }

    private void editAndSave() {
        edit(ObjectKind.SOURCE, "$IN");
        enter("Field name", "MINE");
        click("Save");
    }

    private static Object shownField() {
        return fields("Field name").get(0).getValue();
    }

    private List<Definition> formerDrafts() {
        return histories.formerDrafts(source).stream()
                .map(former -> former.draft().definition())
                .toList();
    }

    @Test
    void activatingARestoredVersionNamesTheDraftItReplacesWhichCanBeRestoredInTurn() {
        given(with("SECOND"));
        othersDraft(with("THEIRS"));
        edit(ObjectKind.SOURCE, "$IN");
        assertThat(text()).contains("Draft by modeler");
        click("History");
        chooseInHistory(1);
        click("Restore into the editor");

        click("Activate");
        assertThat(text()).contains("replaces the draft that modeler saved at");
        assertThat(exported("$IN")).contains("SECOND");
        click("Activate");
        assertThat(exported("$IN")).contains("FIRST");

        click("History");
        chooseInHistory(1);
        assertThat(text()).contains("Draft by modeler", "Replaced by admin", "THEIRS: int");
        click("Restore into the editor");
        assertThat(shownField()).isEqualTo("THEIRS");
    }

    @Test
    void savingOverAnothersDraftAsksOnce() {
        othersDraft(with("THEIRS"));
        editAndSave();
        assertThat(text()).contains("replaces the draft that modeler saved at");
        assertThat(formerDrafts()).isEmpty();

        click("Save");
        assertThat(formerDrafts()).containsExactly(definition(with("THEIRS")));

        enter("Field name", "AGAIN");
        click("Save");
        assertThat(drafts.open(source).definition()).contains(definition(with("AGAIN")));
    }

    @Test
    void anEditorLearnsThatItsDraftWasReplacedAndCanSaveItAgain() {
        editAndSave();
        runAs(Role.MODELER, () -> drafts.activate(drafts.open(source), definition(with("THEIRS"))));

        eventually(() -> assertThat(text()).contains("modeler has activated version 2", "Version 2 active"));
        assertThat(shownField()).isEqualTo("MINE");

        click("Save");
        assertThat(text()).contains("THEIRS: int", "MINE: int").doesNotContain("nothing new to save");
        click("Replace with mine");
        assertThat(drafts.open(source).definition()).contains(definition(with("MINE")));
        assertThat(text()).doesNotContain("modeler has activated");
    }

    @Test
    void theirWorkIsLoadedAtOnceOnlyIfNoTypingWouldBeLost() {
        edit(ObjectKind.SOURCE, "$IN");
        othersDraft(with("THEIRS"));
        eventually(() -> assertThat(text()).contains("modeler has saved a draft"));
        click("Load theirs");
        assertThat(shownField()).isEqualTo("THEIRS");

        enter("Field name", "MINE");
        othersDraft(with("LATER"));
        eventually(() -> assertThat(text()).contains("modeler has saved a draft"));
        click("Load theirs");
        assertThat(text()).contains("LATER: int", "MINE: int");
        assertThat(shownField()).isEqualTo("MINE");
    }

    @Test
    void aDraftThatAnotherActivatesAsItIsMakesNoConflict() {
        editAndSave();
        enter("Field name", "MORE");
        runAs(Role.MODELER, () -> drafts.activate(List.of(Edit.of(drafts.open(source)))));

        eventually(
                () -> assertThat(text()).contains("Version 2 active", "Unsaved").doesNotContain("Draft by"));
        click("Activate");

        assertThat(exported("$IN")).contains("MORE");
    }

    @Test
    void deletingFromAnEarlierPageNamesTheDraftWhichOutlivesTheObject() {
        edit(ObjectKind.SOURCE, "$IN");
        othersDraft(with("THEIRS"));

        choose("Delete");
        assertThat(text()).contains("discards the draft that modeler saved at");
        click("Delete");
        assertThat(drafts.open(source).definition()).isEmpty();

        click("Deleted objects");
        Grid<?> deleted = _get(_get(DeletedObjectsDialog.class), Grid.class);
        assertThat(column(deleted, "Object").get(0)).isEqualTo(own("$IN"));
        click(cell(deleted, 0, "actions"), "History");
        click("Restore as a draft");
        assertThat(shownField()).isEqualTo("THEIRS");
    }

    @ParameterizedTest
    @CsvSource({"Delete, Delete", "Back to the active version, Discard changes"})
    void aDraftThatIsSavedWhileTheQuestionIsOpenStays(String action, String confirm) {
        editAndSave();
        choose(action);
        othersDraft(with("THEIRS"));

        click(confirm);

        assertThat(text()).contains("modeler has saved a draft", "in the meantime");
        assertThat(drafts.open(source).definition()).contains(definition(with("THEIRS")));
        assertThat(drafts.open(source).version()).isEqualTo(1);
    }

    @Test
    void anEditorWhoseObjectIsDeletedKeepsItsContent() {
        editAndSave();
        runAs(Role.MODELER, () -> drafts.delete(drafts.open(source)));
        eventually(() -> assertThat(text()).contains("modeler has deleted").doesNotContain("Version 1 active"));

        click("Activate");
        click("Replace with mine");

        assertThat(exported("$IN")).contains("MINE");
    }

    @Test
    void afterAnImportTheirsIsTheImportedVersion() {
        editAndSave();
        runAs(Role.MODELER, () -> given(with("IMPORTED")));

        click("Activate");
        String when = Formats.time(histories.versions(source).get(0).activatedAt());
        assertThat(text(_get(ConflictDialog.class)))
                .contains("Theirs: version 2 by modeler", when, "IMPORTED: int", "MINE: int");
        click("Take theirs");

        assertThat(shownField()).isEqualTo("IMPORTED");
        assertThat(text()).doesNotContain("Unsaved", "Outdated");
        assertThat(formerDrafts()).containsExactly(definition(with("MINE")));
    }

    @Test
    void anOutdatedDraftCanBeSavedAndStillAsksWhenItIsActivated() {
        editAndSave();
        runAs(Role.MODELER, () -> given(with("IMPORTED")));
        edit(ObjectKind.SOURCE, "$IN");
        enter("Field name", "MORE");
        click("Save");
        assertThat(text()).contains("Outdated draft by admin");

        click("Activate");
        assertThat(exported("$IN")).contains("IMPORTED");
        click("Replace with mine");

        assertThat(exported("$IN")).contains("MORE");
        assertThat(text()).doesNotContain("modeler has activated", "Outdated");
    }
}

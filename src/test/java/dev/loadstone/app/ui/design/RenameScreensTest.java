package dev.loadstone.app.ui.design;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.HasValue;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.rename.RenameRequest;
import dev.loadstone.service.rename.Renames;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class RenameScreensTest extends DesignerTest {

    @Autowired
    private Renames renames;

    @BeforeEach
    void activateAFlow() {
        given(
                "{kind: source, name: $IN, file: {}, exit: DATA n TYPE i., fields: {K: int, V: int}}",
                "{kind: store, name: $OUT, type: standard, key: [K], fields: {K: int, V: int}}",
                "{kind: transformation, name: $T, source: $IN, target: $OUT, rules: {V: {formula: V * 2}}}");
    }

    private void otherRenames(ObjectKind kind, String name, @Nullable String field, String to) {
        RenameRequest request =
                new RenameRequest(id(kind, name), field == null ? null : Name.of(field), Name.of(own(to)));
        runAs(
                Role.MODELER,
                () -> renames.apply(request, renames.preview(request).token()));
    }

    private static List<Object> fieldNames() {
        return fields("Field name").stream().map(HasValue::getValue).toList();
    }

    private String draftOf(ObjectKind kind, String name) {
        return ModelYaml.write(drafts.open(id(kind, name)).definition().orElseThrow());
    }

    @Test
    void anObjectIsRenamedOnlyAsItWasPreviewed() {
        edit(ObjectKind.STORE, "$OUT");
        choose("Rename");
        enter("New name", own("$IN"));
        click("Preview");
        assertThat(text()).contains("There is already a source");
        assertThat(isOffered("Rename")).isFalse();

        enter("New name", own("$FIRST"));
        click("Preview");
        enter("New name", own("$SALES"));
        assertThat(isOffered("Rename")).isFalse();
        click("Preview");
        assertThat(text()).contains(own("Transformation $T"), "Reports that name it must be changed");
        click("Rename");

        assertThat(text()).contains(own("Store $SALES"), "Version 2 active").doesNotContain("Unsaved", "old names");
        assertThat(exported("$T")).contains("target: $SALES");
    }

    @Test
    void aNameTypedOverAFieldOffersTheRenameAndKeepsOtherEdits() {
        edit(ObjectKind.STORE, "$OUT");
        enter("Key", true);
        enter("Field name", "AMOUNT");
        assertThat(fieldNames()).containsExactly("K", "V");
        click("Rename");

        assertThat(fieldNames()).containsExactly("K", "AMOUNT");
        assertThat(text()).contains("Unsaved", "Key: K, AMOUNT");
        assertThat(exported("$OUT")).contains("key: [K]", "AMOUNT: int");
        assertThat(exported("$T")).contains("AMOUNT:");
    }

    @Test
    void aTypedNameCanBeCancelledOrReplaceTheField() {
        edit(ObjectKind.STORE, "$OUT");
        enter("Field name", "AMOUNT");
        click("Cancel");
        assertThat(fieldNames()).containsExactly("K", "V");
        assertThat(text()).doesNotContain("Unsaved");

        enter("Field name", "AMOUNT");
        click("Replace the field instead");

        assertThat(fieldNames()).containsExactly("K", "AMOUNT");
        assertThat(text()).contains("Unsaved");
        assertThat(exported("$OUT")).contains("V: int");
    }

    @Test
    void theEditorKeepsAndChangesTheColumnOfARenamedField() {
        otherRenames(ObjectKind.SOURCE, "$IN", "V", "W");
        edit(ObjectKind.SOURCE, "$IN");
        enter("Key", true);
        click("Save");
        assertThat(draftOf(ObjectKind.SOURCE, "$IN")).contains("columns:\n  W: V\n");

        click("Name a field's column");
        enter("Column name", "ID");
        click("Save");
        assertThat(draftOf(ObjectKind.SOURCE, "$IN")).contains("columns:\n  W: V\n  K: ID\n");

        click("Remove the entry");
        click("Remove the entry");
        click("Save");
        assertThat(draftOf(ObjectKind.SOURCE, "$IN")).doesNotContain("columns");
    }

    @Test
    void anOpenEditorFollowsAnothersRenamesWithItsUnsavedCode() {
        edit(ObjectKind.SOURCE, "$IN");
        selectTab("Exit");
        type(own("DATA row TYPE $IN. row-v = 1."));
        otherRenames(ObjectKind.SOURCE, "$IN", "V", "W");
        otherRenames(ObjectKind.SOURCE, "$IN", null, "$FILES");
        eventually(() -> assertThat(text())
                .contains(own("modeler has renamed the field V of $IN to W"), own("the source $IN to $FILES")));

        click("Use the new names");
        assertThat(text()).contains(own("Source $FILES"), "Unsaved").doesNotContain("modeler has");
        click("Save");

        assertThat(draftOf(ObjectKind.SOURCE, "$FILES")).contains(own("DATA row TYPE $FILES. row-w = 1."));
        assertThat(drafts.open(id(ObjectKind.SOURCE, "$IN")).definition()).isEmpty();
    }

    @Test
    void aSaveAfterAnothersRenameHasTheNewNames() {
        edit(ObjectKind.STORE, "$OUT");
        enter("Key", true);
        click("Save");
        enter("Key", false);
        otherRenames(ObjectKind.STORE, "$OUT", "V", "W");

        click("Save");

        assertThat(draftOf(ObjectKind.STORE, "$OUT")).contains("key: [K]", "W: int");
        assertThat(text()).doesNotContain("Unsaved", "modeler has");
    }

    @Test
    void aRenameDoesNotHideAnothersDraft() {
        edit(ObjectKind.STORE, "$OUT");
        enter("Key", true);
        othersDraft("{kind: store, name: $OUT, type: standard, key: [K], fields: {K: int, V: int, THEIRS: int}}");
        otherRenames(ObjectKind.STORE, "$OUT", null, "$SALES");

        click("Save");

        assertThat(text()).contains("modeler has saved a draft", "THEIRS: int");
        assertThat(isOffered("Take theirs")).isTrue();
    }

    @Test
    void unsavedCodeThatCannotFollowIsKeptAndNamed() {
        edit(ObjectKind.SOURCE, "$IN");
        selectTab("Exit");
        type(own("DATA: row TYPE $IN, BEGIN OF own, v TYPE i, END OF own.\nMOVE-CORRESPONDING row TO own."));
        otherRenames(ObjectKind.SOURCE, "$IN", "V", "W");

        click("Save");

        assertThat(text()).contains("cannot follow by itself", "MOVE-CORRESPONDING");
        assertThat(draftOf(ObjectKind.SOURCE, "$IN")).contains("MOVE-CORRESPONDING row TO own.", "W: int");
    }

    @Test
    void aFieldWithoutANameYetSurvivesAnothersRename() {
        edit(ObjectKind.STORE, "$OUT");
        click("Add a field");
        otherRenames(ObjectKind.STORE, "$OUT", "V", "W");

        click("Check");

        assertThat(fieldNames()).containsExactly("K", "W", "");
    }

    @Test
    void anEarlierVersionComesIntoTheEditorInTodaysNames() {
        otherRenames(ObjectKind.STORE, "$OUT", "V", "W");
        edit(ObjectKind.STORE, "$OUT");
        click("History");
        chooseInHistory(1);
        assertThat(text()).contains("V: int");
        click("Restore into the editor");

        assertThat(fieldNames()).containsExactly("K", "W");
    }
}

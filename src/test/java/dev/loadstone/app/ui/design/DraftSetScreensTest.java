package dev.loadstone.app.ui.design;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.kaributesting.v10.ComboBoxKt;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.dom.Element;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.Role;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DraftSetScreensTest extends DesignerTest {
    private static final String SOURCE = "{kind: source, name: $IN, file: {}, fields: {A: int, B: int}}";
    private static final String STORE = "{kind: store, name: $OUT, type: write-optimized, fields: {A: int}}";
    private static final String TRANSFORMATION = "{kind: transformation, name: $T, source: $IN, target: $OUT}";
    private static final String DTP = "{kind: dtp, name: $D, transformation: $T}";

    private List<String> drafted() {
        return drafts.list().stream()
                .map(draft -> draft.definition().name().toString())
                .filter(name -> name.startsWith(own("$")))
                .toList();
    }

    @Test
    void aDraftNamesOtherDraftsAndIsActivatedWithThem() {
        othersDraft(SOURCE, STORE, TRANSFORMATION);
        open(DesignPaths.OBJECTS);
        choose("DTP");
        enter("Name", own("$D"));
        assertThat(ComboBoxKt.getSuggestions(
                        (ComboBox<?>) fields("Transformation").get(0)))
                .contains(own("$T · draft"));
        enter("Transformation", definition(TRANSFORMATION));
        click("Create");
        assertThat(text())
                .contains("Shown with the drafts of", own("store $OUT"))
                .doesNotContain("problem");

        click("Activate");
        assertThat(text()).contains(own("Store $OUT the draft that modeler saved at"), "Needed");
        assertThat(drafted()).hasSize(4);
        click("Activate");

        assertThat(drafted()).isEmpty();
        assertThat(text()).contains("together with 3 other objects").doesNotContain("Shown with");
    }

    @Test
    void aDraftThatIsUsedButNotNeededIsOffered() {
        given(SOURCE, STORE, TRANSFORMATION);
        othersDraft(STORE.replace("A: int", "A: int, B: int"), SOURCE.replace("B: int", "B: int, C: int"));
        edit(ObjectKind.TRANSFORMATION, "$T");

        click("Activate");
        _setValue(
                _get(
                        Checkbox.class,
                        box -> box.withPredicate(
                                each -> String.valueOf(each.getLabel()).startsWith("Store"))),
                true);
        click("Activate");

        assertThat(drafted()).containsExactly(own("$IN"));
        assertThat(exported("$OUT")).contains("B: int");
    }

    @Test
    void anOpenTransformationSeesFieldsThatAreAddedToItsTarget() {
        given(SOURCE, STORE, TRANSFORMATION);
        edit(ObjectKind.TRANSFORMATION, "$T");

        given(STORE.replace("A: int", "A: int, ACTIVATED: int"));
        eventually(() -> assertThat(mapping()).contains("ACTIVATED"));

        othersDraft(STORE.replace("A: int", "A: int, DRAFTED: int"));
        eventually(() -> assertThat(mapping()).contains("DRAFTED"));

        given(STORE.replace("A: int", "A: int, LATER: int"));
        eventually(() -> assertThat(text()).contains("by modeler (outdated"));
    }

    private static String mapping() {
        Element mapping = _get(
                        Component.class,
                        each -> each.withPredicate(
                                found -> found.getClass().getSimpleName().equals("FieldMapping")))
                .getElement();
        return mapping.getPropertyNames()
                .map(name -> String.valueOf(mapping.getPropertyRaw(name)))
                .collect(Collectors.joining());
    }

    @Test
    void editorsOpenOverDraftsThatAreFarFromFinished() {
        runAs(
                Role.MODELER,
                () -> Stream.of(
                                Definitions.store(
                                        Name.of(own("$OUT")), "", StoreType.STANDARD, Name.listOf("NONE"), List.of()),
                                Definitions.dtp(Name.of(own("$LOST")), "", Name.of("")))
                        .forEach(drafts::create));
        othersDraft(
                SOURCE,
                TRANSFORMATION.replace("}", ", end: CLEAR RESULT_PACKAGE.}"),
                DTP,
                "{kind: chain, name: $C, loads: [$D, $LOST]}");

        for (ObjectId object :
                List.of(id(ObjectKind.TRANSFORMATION, "$T"), id(ObjectKind.DTP, "$D"), id(ObjectKind.CHAIN, "$C"))) {
            open(DesignPaths.of(object));
            assertThat(text()).contains(own("Store $OUT, fields"));
            assertThat(isOffered("Activate")).isFalse();
        }
    }

    @Test
    void theSelectedDraftsAreActivatedAllOrNone() {
        othersDraft(SOURCE, STORE, TRANSFORMATION.replace("}", ", rules: {A: MISSING}}"), DTP);
        open(DesignPaths.OBJECTS);
        enter("Search", own("$"));
        click("Select all drafts");

        click("Check and activate 4 drafts");
        assertThat(text()).contains("This cannot be activated", "MISSING");
        assertThat(isOffered("Activate")).isFalse();
        click("Cancel");

        othersDraft(TRANSFORMATION);
        click("Check and activate 4 drafts");
        othersDraft(DTP.replace("}", ", workers: 2}"));
        click("Activate");
        assertThat(text()).contains(own("saved a draft of the dtp $D in the meantime"));
        assertThat(drafted()).hasSize(4);
        click("Cancel");

        click("Check and activate 4 drafts");
        click("Activate");
        assertThat(drafted()).isEmpty();
        assertThat(exported("$D")).contains("workers: 2");
        assertThat(column(_get(Grid.class), "State")).containsOnly("Active");
    }

    @Test
    void aSetSaysWhichOfItsDraftsWouldUndoAnImport() {
        given(SOURCE);
        othersDraft(SOURCE.replace("B:", "DRAFTED:"));
        given(SOURCE.replace("B:", "IMPORTED:"));
        open(DesignPaths.OBJECTS);
        enter("Search", own("$"));
        Grid<?> objects = _get(Grid.class);
        assertThat(column(objects, "State")).containsExactly("Active Outdated draft by modeler");
        _setValue((Checkbox) cell(objects, 0, "selection"), true);

        click("Check and activate 1 draft");
        assertThat(text()).contains("admin has activated version 2", "will undo it");
        click("Activate");

        assertThat(exported("$IN")).contains("DRAFTED");
    }

    @Test
    void deletingNamesTheDraftsThatUseTheObject() {
        given(SOURCE, STORE);
        othersDraft(TRANSFORMATION);
        edit(ObjectKind.STORE, "$OUT");

        choose("Delete");

        assertThat(text()).contains(own("The draft of the transformation $T by modeler uses it"));
    }
}

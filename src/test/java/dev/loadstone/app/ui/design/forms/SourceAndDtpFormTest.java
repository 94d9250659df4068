package dev.loadstone.app.ui.design.forms;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.tabs.TabSheet;
import dev.loadstone.app.ui.creation.NewObjects;
import dev.loadstone.app.ui.design.DesignerTest;
import dev.loadstone.app.ui.parts.SelectionField;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.Role;
import java.time.ZoneId;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class SourceAndDtpFormTest extends DesignerTest {
    private static final String SOURCE = "{kind: source, name: $IN, file: {}, fields: {A: int}}";

    @Test
    void everyFileSettingIsEditable() {
        given(SOURCE);
        edit(ObjectKind.SOURCE, "$IN");
        enter("Encoding", "windows-1252");
        enter("Separator", "\t");
        enter("Decimal mark", ",");
        enter("Order in dates", "DMY");
        enter("Words for no value", Set.of("N/A"));
        enter("Sheet of a workbook", "Data");
        enter("Quotes", "false");
        enter("Totals", "SKIP");
        click("Add a field");
        enter("Field name", "FLAG");
        enter("Filled by the exit", true);
        selectTab("Exit");
        type("DELETE c_t_data WHERE a = 1.");
        click("Activate");

        assertThat(exported("$IN"))
                .contains(
                        "{encoding: windows-1252, separator: \"\\t\", decimal: \",\", date-order: DMY, empty-as: [N/A], sheet: Data, quotes: false, totals: skip}",
                        "appended: [FLAG]",
                        "DELETE c_t_data");
    }

    @Test
    void aConnectionIsTestedAndItsTableProposesFields() {
        open(DesignPaths.OBJECTS);
        choose("Connection");
        enter("Name", own("$ERP"));
        click("Create");
        enter("JDBC URL", "jdbc:unknown:erp");
        click("Test connection");
        eventually(() -> assertThat(text()).containsIgnoringCase("no driver"));
        enter("JDBC URL", database().bareUrl());
        enter("User", database().user());
        click("Type a password");
        enter("Password", database().password());
        click("Store");
        click("Test connection");
        eventually(() -> assertThat(text()).contains("Stored encrypted", "Connected to PostgreSQL"));
        click("Activate");

        given(SOURCE);
        database().execute(own("CREATE TABLE public.$items (a int, changed bigint)"));
        signInAs(Role.MODELER);
        edit(ObjectKind.SOURCE, "$IN");
        enter("Rows come from", SourceForm.OriginKind.TABLE);
        enter("Connection", Name.of(own("$ERP")));
        enter("Table or view", own("public.$items"));
        click("Add the table's columns");
        eventually(() -> assertThat(fields("Field name")).hasSize(2));
        enter("Delta field", Name.of("CHANGED"));
        enter("Safety interval", "60");
        enter("Time zone", ZoneId.of("Europe/Berlin"));
        click("Activate");
        assertThat(exported("$IN"))
                .contains(
                        "{connection: $ERP, name: public.$items, delta-field: CHANGED, safety-interval: 60, time-zone: Europe/Berlin}",
                        "CHANGED: int8");
    }

    @Test
    void everyDtpSettingIsEditable() {
        given(
                SOURCE.replace("A: int", "A: int, B: date"),
                "{kind: store, name: $OUT, type: write-optimized, fields: {A: int}}",
                "{kind: transformation, name: $T, source: $IN, target: $OUT}",
                "{kind: dtp, name: $D, transformation: $T}");
        edit(ObjectKind.DTP, "$D");
        enter("Mode", DtpDefinition.Mode.FULL);
        assertThat(text()).contains("a second load turns red");
        enter("If rows would count twice", DtpDefinition.Repeat.ADD);
        assertThat(text()).doesNotContain("a second load turns red");
        enter("Before images", DtpDefinition.BeforeImages.BW);
        enter("Package size", 10);
        enter("Workers", 99);
        assertThat(text()).contains("workers must be from 1 to 32");
        enter("Workers", 2);
        enter("Buffering", DtpDefinition.Buffering.OFF);
        enter("On a row error", DtpDefinition.ErrorHandling.STACK);
        enter("Error limit", 7);
        enter("Semantic key", Set.of(Name.of("A")));
        selectTab("Filter");
        enter("Filter on a field", Name.of("A"));
        enter("Value", "5");
        enter("Filter on a field", Name.of("B"));
        enter("By routine", true);
        type("p_subrc = 0.");
        click("Activate");

        assertThat(exported("$D")).endsWith("""
                mode: full
                repeat: add
                before-images: bw
                package-size: 10
                workers: 2
                filter:
                  A: ["5"]
                  B:
                    routine: |-
                      p_subrc = 0.
                semantic-key: [A]
                errors: {handling: stack, limit: 7}
                buffering: "off"
                """);
    }

    @Test
    void aNewDtpThatWouldAddMasterDataAgainAndAgainNeedsAnAnswer(@Autowired NewObjects newObjects) {
        given(
                "{kind: store, name: $M, type: master, key: [A], fields: {A: int}}",
                "{kind: store, name: $OUT, type: write-optimized, fields: {A: int}}",
                "{kind: transformation, name: $T, source: $M, target: $OUT}");
        edit(ObjectKind.STORE, "$M");
        newObjects.dtpFor(Name.of(own("$T")));
        enter("Name", own("$D"));
        click("Create");
        assertThat(text()).contains("Choose what the next load should do");

        enter("What should the next load do?", DtpDefinition.Repeat.REPLACE);
        click("Create");
        click("Activate");

        assertThat(exported("$D")).contains("repeat: replace");
    }

    @Test
    void aDtpCanBeRunOnceItIsActive() {
        given(
                SOURCE,
                "{kind: store, name: $OUT, type: write-optimized, fields: {A: int}}",
                "{kind: transformation, name: $T, source: $IN, target: $OUT}");
        drafts.create(Definitions.dtp(Name.of(own("$D")), "", Name.of(own("$T"))));
        edit(ObjectKind.DTP, "$D");
        Component nextSteps = _get(TabSheet.class).getSuffixComponent();
        assertThat(nextSteps.isVisible()).isFalse();

        click("Activate");
        assertThat(nextSteps.isVisible()).isTrue();
        // Karibu's locators find nothing in a tab sheet but its selected page.
        nextSteps
                .getChildren()
                .filter(Button.class::isInstance)
                .map(Button.class::cast)
                .filter(button -> button.getText().equals("Run the active version"))
                .forEach(Button::click);
        assertThat(currentPath()).startsWith("requests/");
    }

    @Test
    void aLibrarysCodeAndDescriptionAreEditable() {
        given("{kind: library, name: $L}");
        edit(ObjectKind.LIBRARY, "$L");
        click("Add a description");
        enter("Description", "Shared forms");
        click("Apply");
        type(own("FORM $nothing. ENDFORM."));
        click("Activate");
        assertThat(exported("$L")).contains("description: Shared forms", "FORM $nothing.");
    }

    @Test
    void theModelerIsToldOfATargetFieldThatLosesItsRuleWithASourceField() {
        given(
                SOURCE.replace("A: int", "A: int, B: int"),
                "{kind: store, name: $OUT, type: write-optimized, fields: {A: int, B: int}}",
                "{kind: transformation, name: $T, source: $IN, target: $OUT}");
        edit(ObjectKind.SOURCE, "$IN");

        click("Remove the field");
        click("Activate");

        assertThat(text()).contains(own("$T will have no rule for B of $OUT"));
        assertThat(exported("$IN")).contains("B: int");
        click("Activate");
        assertThat(exported("$IN")).doesNotContain("B: int");
    }

    @Test
    void aRenamedFieldStaysTheDeltaField() {
        given(
                "{kind: connection, name: $ERP, url: 'jdbc:postgresql://localhost/erp', user: reader}",
                "{kind: source, name: $IN, table: {connection: $ERP, name: items, delta-field: A}, fields: {A: int}}");
        edit(ObjectKind.SOURCE, "$IN");

        enter("Field name", "CHANGED");
        click("Activate");

        assertThat(exported("$IN")).contains("delta-field: CHANGED");
    }

    private void givenADtp() {
        given(
                SOURCE.replace("A: int", "DAY: date"),
                "{kind: store, name: $OUT, type: write-optimized, fields: {DAY: date}}",
                "{kind: transformation, name: $T, source: $IN, target: $OUT}",
                "{kind: dtp, name: $D, transformation: $T}");
    }

    @Test
    void aFilterIsAProblemUntilItsConditionMakesSense() {
        givenADtp();
        edit(ObjectKind.DTP, "$D");
        selectTab("Filter");
        enter("Filter on a field", Name.of("DAY"));
        assertThat(text()).contains("A condition has no value");
        enter("By routine", true);
        assertThat(text()).contains("The routine is empty");
        enter("By routine", false);
        enter("Comparison", SelectionField.Comparison.BETWEEN);
        assertThat(text()).contains("A condition has no value");
        enter("From", "01/02/2024");
        assertThat(text()).contains("Write 2024-02-01 or 2024-01-02");
        enter("From", "1.2.2024");
        enter("To", "31.01.2024");
        assertThat(text()).contains("ends before it begins");
        enter("To", "31.12.2024");
        click("Add a condition");
        enter("Comparison", SelectionField.Comparison.IS_INITIAL);
        click("Activate");

        assertThat(exported("$D")).contains("DAY: [{from: \"1.2.2024\", to: \"31.12.2024\"}, \"\"]");
    }

    @Test
    void aHalfFilledDependencyOfAChainIsAProblemAlsoAsADraft() {
        givenADtp();
        given("{kind: dtp, name: $E, transformation: $T}", "{kind: chain, name: $C, loads: [$D, $E]}");
        edit(ObjectKind.CHAIN, "$C");
        click("Add dependency");
        enter("Load", Name.of(own("$D")));
        click("Save");
        edit(ObjectKind.CHAIN, "$C");
        assertThat(text()).contains("A dependency needs a load and what it waits for");

        enter("Also waits for", Set.of(Name.of(own("$E"))));
        click("Activate");

        assertThat(exported("$C")).contains("after:\n  $D: [$E]");
    }
}

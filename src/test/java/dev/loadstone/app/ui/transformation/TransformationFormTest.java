package dev.loadstone.app.ui.transformation;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.kaributesting.v10.LocatorJ;
import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.tabs.Tabs;
import dev.loadstone.app.ui.ShopScreenTest;
import dev.loadstone.app.ui.code.CodeEditor;
import dev.loadstone.app.ui.code.RoutineEditor;
import dev.loadstone.model.definition.Aggregation;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.flow.RuleInput;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Drafts;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class TransformationFormTest extends ShopScreenTest {
    @Autowired
    private Drafts drafts;

    @BeforeEach
    void openEditor() {
        shop.stageOrders("A,BOLT,2", "B,NUT,many");
        open(shop.own("design/transformation/$TO_ORDERS"));
    }

    private String saved() {
        click("Save");
        return ModelYaml.write(drafts.open(new ObjectId(ObjectKind.TRANSFORMATION, shop.name("$TO_ORDERS")))
                .definition()
                .orElseThrow());
    }

    private static void select(String target) {
        FieldMapping mapping = the(FieldMapping.class);
        ComponentUtil.fireEvent(mapping, new FieldMapping.Selected(mapping, true, target));
    }

    private static void connect(String input, String target) {
        FieldMapping mapping = the(FieldMapping.class);
        ComponentUtil.fireEvent(mapping, new FieldMapping.Connected(mapping, true, input, target));
    }

    private static String targets() {
        return the(FieldMapping.class).getElement().getProperty("targets");
    }

    private static void type(String code) {
        LocatorJ._setValue(the(CodeEditor.class), code);
    }

    private static void showTab(int index) {
        the(Tabs.class).setSelectedIndex(index);
    }

    @Test
    void aDateConnectedToAPeriodIsConvertedAndShowsItsResults() {
        connect("POSTED", "CALYEAR");

        assertThat(saved()).contains("CALYEAR: {field: POSTED, time: calyear}");
        eventually(() -> assertThat(targets()).contains("[\"2024\",\"2024\"]", "[\"1.50\",\"0.25\"]"));
    }

    @Test
    void lossyRulesAndKeysWithoutARuleAreMarked() {
        select("QTY");
        assertThat(text()).contains("Not every char(6) fits int");

        select("DOC");
        click("Remove the rule");

        assertThat(targets()).contains("Lossy", "Key without a rule");
        assertThat(saved()).contains("DOC: {no-update: true}");
    }

    @Test
    void thePanelSaysWhyASourceRowFails() {
        select("QTY");

        eventually(() -> assertThat(text(the(RulePanel.class))).containsSubsequence("A source row fails", "many"));
    }

    @Test
    void aConstantIsCheckedAsItIsTypedAndTakesAnAggregation() {
        select("QTY");
        enter("Rule", RuleType.CONSTANT);
        enter("Value", "one");
        assertThat(text(the(RulePanel.class))).contains("The constant 'one'");

        enter("Value", "1");
        enter("Aggregation", Aggregation.SUM);

        assertThat(text(the(RulePanel.class))).doesNotContain("The constant");
        assertThat(saved()).containsPattern("QTY: \\{constant: \"?1\"?, aggregation: sum}");
    }

    @Test
    void writtenCodeSurvivesAChangeOfTypeAndADrop() {
        select("QTY");
        enter("Rule", RuleType.ROUTINE);
        type("RESULT = 42.");
        enter("Rule", RuleType.INITIAL);
        enter("Rule", RuleType.ROUTINE);

        connect("DOC", "QTY");
        click("Cancel");

        assertThat(saved()).contains("RESULT = 42.");
    }

    @Test
    void aGroupOverridesTheCommonRuleUntilItsOwnIsRemoved() {
        click("Add a rule group");
        enter("Name", "RETURNS");
        click("Add");

        connect("ARTICLE", "DOC");
        assertThat(saved()).containsSubsequence("groups:", "RETURNS:", "DOC: ARTICLE");

        click("Remove the rule");
        assertThat(saved()).contains("RETURNS").doesNotContain("DOC: ARTICLE");
    }

    @Test
    void aNewLookupMatchesItsKeyByNameAndOffersItsFields() {
        showTab(1);
        click("Add a lookup");
        enter("Store", shop.name("$PRICES"));
        enter("Name", "ART");
        click("Add");
        assertThat(text()).contains("The name ART is taken");
        enter("Name", "LIST");
        click("Add");
        enter("If no row matches", LookupDefinition.OnMiss.SKIP);
        enter("Restrict a field", Name.of("PRICE"));
        enter("Value", "1.50");

        showTab(0);
        connect("LIST.PRICE", "PRICE");

        assertThat(saved())
                .containsSubsequence(
                        "LIST:", "ARTICLE: ARTICLE", "where:", "1.50", "on-miss: skip", "{lookup: LIST.PRICE}");
    }

    @Test
    void aLookupsStrategyKeyDateAndLatestRowAreEditable() {
        shop.activate("""
                {kind: store, name: $PRICES_IN_TIME, type: master, key: [ARTICLE],
                 fields: {ARTICLE: char(4), PRICE: "dec(7,2)", SET_ON: date}, time-dependent: [PRICE]}""");
        open(shop.own("design/transformation/$TO_ORDERS"));
        showTab(1);

        enter("Store", shop.name("$PRICES_IN_TIME"));
        enter("ARTICLE equals", Name.of("DOC"));
        enter("Strategy", LookupDefinition.Strategy.PACKAGE);
        enter("Key date", Name.of("POSTED"));
        enter("Take the row with the last", Name.of("SET_ON"));
        enter("on or before", Name.of("POSTED"));

        assertThat(saved())
                .contains("PRICES_IN_TIME", "ARTICLE: DOC", "strategy: package", "key-date: POSTED", "SET_ON: POSTED");
    }

    @Test
    void anExpertRoutineReplacesTheRestAndKeepsTheGlobalParts() {
        for (String part : List.of("global", "global-2", "start", "expert")) {
            open(shop.own("design/transformation/$TO_ORDERS?line=1&where=" + part));
            type("* In " + part);
            assertThat(saved()).containsSubsequence(part + ":", "* In " + part);
        }

        click("Remove those");
        click("Remove the rest");

        assertThat(saved()).contains("global:", "global-2:", "expert:").doesNotContain("start:", "lookups:", "rules:");
    }

    @Test
    void aFailingTestsResultIsAccepted() {
        shop.activate("""
                {kind: transformation, name: $TESTED, source: $ORDER_FILE, target: $ORDERS,
                 tests: {ONE: {input: [{DOC: A, QTY: "2"}], expected: [{DOC: A, QTY: "2"}]}}}""");
        open(shop.own("design/transformation/$TESTED"));
        select("QTY");
        enter("Rule", RuleType.CONSTANT);
        enter("Value", "7");
        showTab(3);

        click("Run the tests");
        eventually(() -> assertThat(column(grid(), "Result").get(0)).contains("Failed", "7"));
        click(cell(grid(), 0, "actions"), "Accept the result");

        eventually(() -> assertThat(column(grid(), "Result")).containsExactly("Passed"));
    }

    @Test
    void aRoutinesProblemIsShownAtItsLineUntilItIsMended() {
        open(shop.own("design/transformation/$TO_ORDERS?where=end&line=1"));

        type("CLEAR sy-subrc.\nDELETE RESULT_PACKAGE WHERE qtty = 0.");
        assertThat(text(the(RoutineEditor.class))).contains("Line 2").containsIgnoringCase("qtty");

        type("DELETE RESULT_PACKAGE WHERE qty = 0.");
        assertThat(text(the(RoutineEditor.class))).doesNotContain("Line");
    }

    @Test
    void supportSeesTheRulesButCannotChangeThem() {
        signInAs(Role.SUPPORT);
        open(shop.own("design/transformation/$TO_ORDERS"));

        select("PRICE");
        connect("DOC", "PRICE");

        assertThat(targets()).contains("Lookup ART.PRICE");
        assertThat(buttons(UI.getCurrent())).doesNotContain("Remove the rule", "Add a rule group");
        assertThat(LocatorJ._find(Select.class)).isNotEmpty().allMatch(Select::isReadOnly);
    }

    @Test
    void aFieldThatOnlyTheEndRoutineFillsSaysSo() {
        shop.activate("""
                {kind: transformation, name: $BY_END, source: $ORDER_FILE, target: $ORDERS,
                 rules: {PRICE: {no-update: true}},
                 end: "MODIFY RESULT_PACKAGE FROM VALUE #( price = 1 ) TRANSPORTING price WHERE qty > 0."}""");

        open(shop.own("design/transformation/$BY_END"));

        assertThat(targets()).containsOnlyOnce("Left to the end routine");
    }

    @Test
    void aRuleWhoseFieldIsNotChosenIsAProblemAlsoAsADraft() {
        select("QTY");
        enter("Rule", RuleType.LOOKUP);
        assertThat(text()).contains("1 problem", "No field of a lookup is chosen");

        click("Save");
        open(shop.own("design/transformation/$TO_ORDERS"));
        select("QTY");
        assertThat(text()).contains("No field of a lookup is chosen");
        assertThat(targets()).contains("No field chosen");

        enter("Field", RuleInput.parse("ART.PRICE"));
        assertThat(text()).doesNotContain("problem");
        enter("Field", null);
        assertThat(text()).contains("No field of a lookup is chosen");
        enter("Rule", RuleType.SOURCE_FIELD);
        assertThat(text()).contains(shop.own("No field of $ORDER_FILE is chosen"));
    }

    @Test
    void aHalfFilledLookupIsAProblemAlsoAsADraft() {
        showTab(1);
        enter("on or before", Name.of("POSTED"));
        enter("Restrict a field", Name.of("PRICE"));
        click("Save");
        open(shop.own("design/transformation/$TO_ORDERS"));
        showTab(1);
        assertThat(text()).contains(shop.own("No field of $PRICES is chosen"), "PRICE: A condition has no value");

        enter("on or before", null);
        click("Remove the condition");
        assertThat(text()).doesNotContain("problem");
        enter("ARTICLE equals", null);
        assertThat(text()).contains(shop.own("No field of $ORDER_FILE is chosen"));
    }

    @Test
    void aNewLookupThatMatchesNothingIsAProblemUntilItPicksARow() {
        shop.activate("{kind: store, name: $RATES, type: master, key: [DAY], fields: {DAY: date, RATE: int}}");
        open(shop.own("design/transformation/$TO_ORDERS"));
        showTab(1);
        click("Add a lookup");
        enter("Store", shop.name("$RATES"));
        click("Add");
        assertThat(text()).contains(shop.own("No field of $ORDER_FILE is chosen"));

        enter("Take the row with the last", Name.of("DAY"));
        enter("on or before", Name.of("POSTED"));

        assertThat(text()).doesNotContain("problem", "Nothing is matched");
    }

    @Test
    void aLookupOfAStoreThatKeepsEveryRowSaysSo() {
        shop.activate("{kind: store, name: $LIST, type: write-optimized, fields: {ARTICLE: char(4), RATE: int}}");
        open(shop.own("design/transformation/$TO_ORDERS"));
        showTab(1);
        click("Add a lookup");
        enter("Store", shop.name("$LIST"));
        click("Add");
        enter("ARTICLE equals", Name.of("ARTICLE"));

        assertThat(text()).contains("a later correction may be missed").doesNotContain("problem");
    }

    @Test
    void aLookupByAPartOfTheKeySaysSo() {
        shop.activate(
                "{kind: store, name: $BY_PLANT, type: master, key: [ARTICLE, PLANT], fields: {ARTICLE: char(4), PLANT: char(4)}}");
        open(shop.own("design/transformation/$TO_ORDERS"));
        showTab(1);
        click("Add a lookup");
        enter("Store", shop.name("$BY_PLANT"));
        click("Add");
        assertThat(text()).contains("Nothing is matched with PLANT");

        enter("PLANT equals", Name.of("DOC"));
        assertThat(text()).doesNotContain("Nothing is matched");
    }
}

package dev.loadstone.ui.design;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.loadstone.security.Role;
import dev.loadstone.testing.BrowserTest;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** From two files to checked rows, by the browser alone and with no object to start from. */
class ModelerJourneyIT extends BrowserTest {
    private final String materials = unique("MATERIALS");
    private final String sales = unique("SALES");

    @Test
    void aModelerBuildsAndLoadsAFlow() {
        signInAs(Role.MODELER);
        loadMasterData();
        buildSalesStore();
        mapSales();
        tuneAndRunDtp();

        open("design/store/" + sales);
        tab("Rows");
        assertThat(page().locator("vaadin-grid"))
                .containsText(Pattern.compile(
                        "0001.*BOLT.*Metal.*3\\.00.*SMALL.*0002.*TAPE.*Paper.*40\\.00.*LARGE.*0003.*NAIL.*0\\.00.*SMALL",
                        Pattern.DOTALL));
        tab("Partitions");
        assertThat(page().locator(".share-bar")).hasText(new String[] {"1", "2"});
    }

    private void loadMasterData() {
        drop(materials, "Material;Category;Price\nBOLT;Metal;1,50\nTAPE;Paper;4,00\n");
        choose("Store type", "Master");
        click("Create and load");
        awaitGreen();
    }

    private void buildSalesStore() {
        drop(
                sales,
                "Doc,Posted,Material,Qty\n0001,2023-05-01,BOLT,2\n0002,2024-02-29,TAPE,10\n0003,2024-12-31,NAIL,1\n");
        click("Create");
        page().waitForURL("**/design/store/" + sales);
        field("Key").nth(1).check();
        addField("CATEGORY");
        addField("COST");
        choose("Type", "Decimal (dec)");
        addField("SIZE");

        tab("Indexes");
        click("Add an index");
        choose("Index fields", "MATERIAL");
        page().keyboard().press("Escape");

        tab("Partitions");
        choose("Partition by", "POSTED");
        click("One per year");
        enter("First year", "2023");
        enter("Last year", "2024");
        click("Add the parts");
        activate();
    }

    private void mapSales() {
        open("design/transformation/" + sales);
        tab("Lookups");
        click("Add a lookup");
        field("Store").last().fill(materials);
        choose("Store", materials);
        enter("Name", "MAT");
        click("Add");

        tab("Rules");
        selectTarget("CATEGORY");
        choose("Rule", "Lookup");
        choose("Field", "MAT.CATEGORY");
        selectTarget("COST");
        choose("Rule", "Formula");
        byRole(AriaRole.TEXTBOX, "Formula").fill("QTY * MAT.PRICE");
        assertThat(page().locator("#target-COST .result")).hasText(new String[] {"3.00", "40.00", "0.00"});

        tab("Routines");
        page().getByText("End routine").first().click();
        String routine = "LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>.\n"
                + "<result_fields>-size = COND #( WHEN <result_fields>-%s > 10 THEN 'LARGE' ELSE 'SMALL' ).\nENDLOOP.";
        byRole(AriaRole.TEXTBOX, "End routine").fill(routine.formatted("costs"));
        assertThat(problems()).containsText("end, line 2");
        byRole(AriaRole.TEXTBOX, "End routine").fill(routine.formatted("cost"));
        assertThat(problems()).isHidden();
        activate();
    }

    private void tuneAndRunDtp() {
        open("design/dtp/LOAD_" + sales);
        enter("Package size", "2");
        enter("Workers", "2");
        choose("On a row error", "Stack");
        activate();
        click("Run the active version");
        awaitGreen();
    }

    private void drop(String name, String csv) {
        open(DesignPaths.OBJECTS);
        click("Load a file or table");
        page().setInputFiles(
                        "input[type=file]",
                        new FilePayload(name + ".csv", "text/csv", csv.getBytes(StandardCharsets.UTF_8)));
        assertThat(field("Name of the store")).hasValue(name);
    }

    private void selectTarget(String name) {
        page().locator("#target-" + name).click();
        assertThat(page().locator(".rule-panel")).containsText(name);
        awaitServer();
    }

    private void addField(String name) {
        click("Add a field");
        enter("Field name", name);
    }

    private void activate() {
        click("Activate");
        assertThat(page().locator(".page-header")).containsText("Version 2 active");
    }

    private void awaitGreen() {
        page().waitForURL("**/requests/*");
        assertThat(page().locator(".page-header")).containsText("Green");
    }

    private Locator problems() {
        return byRole(AriaRole.REGION, "Problems");
    }

    private Locator field(String label) {
        // A drop-down's name is its label followed by its value.
        Locator select = page().locator("vaadin-select")
                .filter(new Locator.FilterOptions().setHas(page().locator("label:text-is('%s')".formatted(label))));
        return page().getByLabel(label, new Page.GetByLabelOptions().setExact(true))
                .or(select)
                .filter(new Locator.FilterOptions().setVisible(true));
    }

    private void enter(String label, String text) {
        field(label).last().fill(text);
        page().keyboard().press("Tab");
        awaitServer();
    }

    private void choose(String label, String option) {
        field(label).last().click();
        page().locator("body > [opened]")
                .getByRole(AriaRole.OPTION, new Locator.GetByRoleOptions().setName(option))
                .last()
                .click();
        awaitServer();
    }

    private void tab(String name) {
        page().getByRole(AriaRole.TAB, new Page.GetByRoleOptions().setName(name))
                .click();
        awaitServer();
    }
}

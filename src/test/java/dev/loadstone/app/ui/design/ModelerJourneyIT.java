package dev.loadstone.app.ui.design;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.loadstone.app.server.ServerProcess;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.testing.BrowserCalls;
import dev.loadstone.testing.BrowserWindow;
import dev.loadstone.testing.TestDatabase;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** From an empty system to checked rows, by the browser alone. The packaged jar serves it, on a database of its own. */
class ModelerJourneyIT implements BrowserCalls {
    private static final String PASSWORD = "a first password";

    @RegisterExtension
    private final BrowserWindow window = new BrowserWindow();

    @AutoClose
    private ServerProcess server;

    private String baseUrl;

    @BeforeEach
    void startOnAnEmptyDatabase(@TempDir Path folder) throws IOException {
        server = new ServerProcess(
                folder.resolve("home"),
                Map.of("LOADSTONE_DB_URL", TestDatabase.empty().url(), "LOADSTONE_ADMIN_PASSWORD", PASSWORD));
        baseUrl = server.url();
    }

    @Override
    public BrowserWindow window() {
        return window;
    }

    @Override
    public String baseUrl() {
        return baseUrl;
    }

    @Test
    void aModelerBuildsAndLoadsAFlow() {
        signInAsTheFirstModeler();
        seeThatNothingExists();
        loadMasterData();
        buildSalesStore();
        mapSales();
        tuneAndRunDtp();

        open("design/store/SALES");
        tab("Rows");
        assertThat(page().locator("vaadin-grid"))
                .containsText(Pattern.compile(
                        "0001.*BOLT.*Metal.*3\\.00.*SMALL.*0002.*TAPE.*Paper.*40\\.00.*LARGE.*0003.*NAIL.*0\\.00.*SMALL",
                        Pattern.DOTALL));
        tab("Indexes");
        assertThat(page().locator(".form-page:visible")).containsText("kB");
        tab("Partitions");
        assertThat(page().locator(".share-bar")).hasText(new String[] {"1", "2"});
    }

    private void signInAsTheFirstModeler() {
        signIn("admin", PASSWORD);
        awaitSignedIn();
        open("users");
        click("Add user");
        enter("Name", "modeler");
        enter("Password", PASSWORD);
        enter("Repeat it", PASSWORD);
        page().getByRole(AriaRole.RADIO, new Page.GetByRoleOptions().setName("Modeler"))
                .check();
        click("Add");
        button("Sign out").click();
        button("Sign in").waitFor();
        signIn("modeler", PASSWORD);
        awaitSignedIn();
    }

    private void seeThatNothingExists() {
        open(DesignPaths.OBJECTS);
        assertThat(byRole(AriaRole.HEADING, "The model is empty")).isVisible();
        open("requests");
        assertThat(page().locator("div.empty-state")).containsText("No requests");
        open("");
        click("Load a file or table");
        assertThat(button("Choose a file")).isVisible();
    }

    private void loadMasterData() {
        drop("MATERIALS", "Material;Category;Price\nBOLT;Metal;1,50\nTAPE;Paper;4,00\n");
        choose("Store type", "Master");
        click("Use MATERIAL as the key");
        click("Create and load");
        awaitGreen();
    }

    private void buildSalesStore() {
        drop(
                "SALES",
                "Doc,Posted,Material,Qty\n0001,2023-05-01,BOLT,2\n0002,2024-02-29,TAPE,10\n0003,2024-12-31,NAIL,1\n");
        click("Use DOC as the key");
        click("Create");
        page().waitForURL("**/design/store/SALES");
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
        open("design/transformation/SALES");
        tab("Lookups");
        click("Add a lookup");
        field("Store").last().fill("MATERIALS");
        choose("Store", "MATERIALS");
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
        assertThat(page().locator(".cm-lintRange-error").first()).isVisible();
        byRole(AriaRole.TEXTBOX, "End routine").fill(routine.formatted("cost"));
        assertThat(problems()).isHidden();
        activate();
    }

    private void tuneAndRunDtp() {
        open("design/dtp/LOAD_SALES");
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
        page().locator(":is(vaadin-select, vaadin-combo-box, vaadin-multi-select-combo-box)[opened]")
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

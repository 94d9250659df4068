package dev.loadstone.app.ui.support;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.BrowserTest;
import dev.loadstone.testing.TestApi;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Last night's load is red: from its page to the cause, through the debugger and the error stack, to green. */
class SupportJourneyIT extends BrowserTest {
    private static final String MODEL = """
            {kind: source, name: $_IN, file: {}, fields: {DOC: char(10), QTY: char(5), AMOUNT: "dec(9,2)"}}
            ---
            {kind: store, name: $, type: standard, key: [DOC], fields: {DOC: char(10), QTY: int, AMOUNT: "dec(9,2)", PRICE: "dec(9,2)"}}
            ---
            {kind: dtp, name: $, description: Load invoices, transformation: $, errors: {handling: stack},
             filter: {DOC: {routine: "l_t_range-sign = 'E'.\\nl_t_range-option = 'CP'.\\nl_t_range-low = 'OLD*'.\\nAPPEND l_t_range.\\np_subrc = 0."}}}
            ---
            kind: transformation
            name: $
            source: $_IN
            target: $
            start: DELETE SOURCE_PACKAGE WHERE doc CP 'TEST*'.
            end: |
              DATA quantity TYPE i.
              LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>.
                quantity = <result_fields>-qty.
                <result_fields>-price = <result_fields>-amount / quantity.
              ENDLOOP.
            """;

    private final String name = unique("INVOICES");

    @Test
    void fromARedRequestToAGreenOne() {
        long red = loadAFaultyFile();
        signInAs(Role.MODELER);
        open("requests/" + red);
        List<String> tablesBefore = contentOfAllTables();

        findTheFailingRow();
        stopAtABreakpoint();
        stopInTheFilter();
        repairTheRoutine();
        assertThat(contentOfAllTables())
                .as("the tables after simulating and debugging")
                .isEqualTo(tablesBefore);

        activateAndResume();
        correctTheErrorStack();
        assertThat(api(Role.SUPPORT).get("/stores/" + name + "/rows").json().findValuesAsString("PRICE"))
                .containsExactly("5.00", "99.00", "3.00", "4.00");
        traceADocument(red);
    }

    private long loadAFaultyFile() {
        TestApi api = api(Role.MODELER);
        api.putModel(MODEL.replace("$", name)).expect(200);
        api.send(
                        "POST",
                        "/sources/" + name + "_IN/files?name=invoices.csv",
                        "text/csv",
                        "DOC,QTY,AMOUNT\n4710,2,10\nTEST1,1,1\n4711,0,99\n4712,ten,30\n4713,5,20\nOLD1,1,1")
                .expect(201);
        JsonNode request =
                api.post("/dtps/" + name + "/loads?wait=true").expect(200).json();
        assertThat(request.get("status").asString()).isEqualTo("red");
        return request.get("id").asLong();
    }

    private void findTheFailingRow() {
        screenshot("support-red-request");
        click("Roll back");
        assertThat(page().getByText("gives it up for good")).isVisible();
        screenshot("support-red-rollback");
        click("Cancel");
        byRole(AriaRole.LINK, "Show the row in a simulation").click();

        assertThat(page().locator(".cause")).containsText("Package 1, record 3, end, line 4");
        assertThat(page().locator(".cause")).containsText("QTY: '0'");
        assertThat(page().locator(".failing-line")).containsText("/ quantity");
        assertThat(text("Fails next")).isVisible();
        assertThat(button("Resume")).isVisible();
        assertThat(button("Roll back")).isVisible();
        screenshot("support-failing-row");
    }

    private void stopAtABreakpoint() {
        BoundingBox margin = page().locator(".breakpoint-margin").boundingBox();
        BoundingBox line = page().locator(".failing-line").boundingBox();
        page().mouse().click(margin.x + margin.width / 2, line.y + line.height / 2);
        Locator condition = byRole(AriaRole.TEXTBOX, "Condition at end, line 4");
        condition.fill("quantity =");
        condition.press("Enter");
        assertThat(condition).hasAccessibleDescription(Pattern.compile("the debugger always stops here"));
        screenshot("support-faulty-condition");
        condition.fill("quantity = 0");
        click("Debug");

        assertThat(page().locator(".debug-state")).hasText("Stopped at end, line 4: Breakpoint");
        assertThat(page().locator(".variables")).containsText("4711 | 0 | 99.00 | 0.00");
        click("3 rows");
        assertThat(page().locator(".table-view")).containsText("5.00");
        screenshot("support-debugger");
        click("Continue");
        assertThat(text("Package 1 would be red")).isVisible();
    }

    private void stopInTheFilter() {
        page().locator(".code-panel vaadin-select").click();
        byRole(AriaRole.OPTION, "Filter routine DOC").click();
        page().locator(".cm-line").getByText("p_subrc").click();
        page().keyboard().press("F9");
        assertThat(byRole(AriaRole.TEXTBOX, "Condition at filter.DOC, line 5")).isVisible();
        click("Debug");
        assertThat(page().locator(".debug-state")).hasText("Stopped at filter.DOC, line 5: Breakpoint");
        click("1 row");
        assertThat(page().locator(".table-view")).containsText("OLD*");
        screenshot("support-debugger-filter");
        click("Continue");
        assertThat(page().locator(".debug-state")).hasText("Stopped at end, line 4: Breakpoint");
        click("Continue");
        assertThat(text("Package 1 would be red")).isVisible();
    }

    private void repairTheRoutine() {
        page().locator(".cm-line").nth(2).click();
        page().keyboard().press("End");
        page().keyboard().insertText(" IF quantity = 0. quantity = 1. ENDIF.");
        click("Run again on the same rows");
        assertThat(text("Package 1 would be green")).isVisible();
        assertThat(page().evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))"))
                .as("the browser asks before the edit is lost")
                .isEqualTo(true);
        tab("End");
        assertThat(text("0.00 → 99.00")).isVisible();
        screenshot("support-changed-cells");
        tab("Target");
        assertThat(page().locator(".figure").first()).hasText("Inserted3");
        screenshot("support-target");
    }

    private void activateAndResume() {
        click("Save as draft");
        assertThat(text("Package 1 would be green")).isVisible();
        click("Keep as a test");
        page().getByLabel("Name of the test").fill("NO_QUANTITY");
        click("Keep");
        String workbench = page().url();
        open("design/transformation/" + name);
        tab("Tests");
        click("Run the tests");
        assertThat(text("Passed")).isVisible();
        screenshot("support-tests");
        click("Activate");

        assertThat(text("Version 2 active")).isVisible();

        page().navigate(workbench);
        assertThat(text("Package 1 would be green")).isVisible();
        click("Resume");
        assertThat(button("Run again")).isVisible();
    }

    private void correctTheErrorStack() {
        open("errors/" + name);
        page().getByText("QTY: '…'").first().click();
        awaitServer();
        screenshot("support-error-stack");
        text("ten").dblclick();
        page().getByLabel("QTY", new Page.GetByLabelOptions().setExact(true)).fill("10");
        click("Save");
        page().waitForFunction("""
                () => document.querySelector(".shell").getBoundingClientRect().bottom
                    <= document.querySelector(".notice")?.getBoundingClientRect().top + 1""");
        click("History");
        assertThat(text("QTY from 'ten' to '10'")).isVisible();
        click("Close");
        click("Load the stack");
        assertThat(page().locator(".page-header .badge").first()).hasText("Green");
    }

    private void traceADocument(long request) {
        open("requests/" + request);
        click("Trace a key");
        byRole(AriaRole.TEXTBOX, "Value").fill("4711");
        click("Trace");

        assertThat(text("PRICE changed from '0.00' to '99.00'.")).isVisible();
        screenshot("support-trace");

        byRole(AriaRole.TEXTBOX, "Value").fill("4712");
        click("Trace");
        assertThat(page().locator(".row-trace")).containsText("It went to the error stack");
        screenshot("support-trace-error");

        byRole(AriaRole.TEXTBOX, "Value").fill("OLD1");
        click("Trace");
        assertThat(text("The filter on DOC does not pass this row.")).isVisible();
        screenshot("support-trace-excluded");

        open("sources/" + name + "_IN");
        click("Show rows");
        assertThat(text("Rows 1 to 6")).isVisible();
        screenshot("support-staged-file");
        click("Simulate");
        assertThat(text("Package 1 would be green")).isVisible();
    }

    private Locator text(String text) {
        return page().getByText(text, new Page.GetByTextOptions().setExact(true))
                .first();
    }

    private void tab(String title) {
        page().getByRole(AriaRole.TAB)
                .filter(new Locator.FilterOptions().setHasText(Pattern.compile("^" + title)))
                .click();
        awaitServer();
    }

    /** A digest of each table but the scheduler's, which keeps its own time. */
    private List<String> contentOfAllTables() {
        return database().texts("""
                SELECT tablename || ' ' || query_to_xml(
                    format('SELECT md5(string_agg(t::text, '','' ORDER BY t::text)) FROM %I.%I t', schemaname, tablename), true, true, '')
                FROM pg_tables WHERE schemaname IN ('loadstone', 'loadstone_data') AND tablename NOT LIKE 'scheduled%' ORDER BY 1""");
    }
}

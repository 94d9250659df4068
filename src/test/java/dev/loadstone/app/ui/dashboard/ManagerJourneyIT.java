package dev.loadstone.app.ui.dashboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.chain.Chains;
import dev.loadstone.testing.BrowserTest;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** A viewer's morning: is the data ready, what was slow, and what had changed. */
class ManagerJourneyIT extends BrowserTest {
    private static final String TITLE = "=Nightly <img src=x onerror=alert(1)>";
    private static final String SECRET_VALUE = "SECRET";
    private static final String SECRET_CODE = "4711";

    private final String prefix = unique("");

    @Autowired
    private Chains chains;

    @Test
    void aViewerFollowsAChainFindsItsSlowStepAndComparesTwoRuns() throws Exception {
        define("1");
        stage("K,T\n1,a\n2," + SECRET_VALUE);
        for (int daysAgo = 4; daysAgo > 1; daysAgo--) {
            backdate(chains.awaitEnd(startChain()).id(), daysAgo, 1);
        }
        define(SECRET_CODE);
        signInAs(Role.VIEWER);
        assertThat(page()).hasTitle("Overview · Loadstone");
        showAllRows();

        backdate(watchARunThatIsHeldUp(), 1, 60);
        open("overview");
        showAllRows();
        downloadTheOverview();
        findTheSlowStep();
        compareWithTheRunBefore();
        tryWhatAViewerMayNot();
    }

    /** Sets a run's times, so that nothing depends on how fast this machine is. Its first step takes one second. */
    private void backdate(long run, int daysAgo, int salesSeconds) {
        database().execute("""
                UPDATE loadstone.chain_run SET started_at = started_at - interval '%2$d days' WHERE id = %1$d;
                UPDATE loadstone.chain_run SET ended_at = started_at + interval '%3$d s' + interval '1 s' WHERE id = %1$d;
                UPDATE loadstone.chain_step step
                SET started_at = run.started_at + CASE WHEN waits_for = '{}' THEN interval '0' ELSE interval '1 s' END,
                    ended_at = CASE WHEN waits_for = '{}' THEN run.started_at + interval '1 s' ELSE run.ended_at END
                FROM loadstone.chain_run run WHERE run.id = step.run AND run.id = %1$d;
                UPDATE loadstone.request
                SET created_at = step.started_at, started_at = step.started_at, publishing_at = step.started_at, ended_at = step.ended_at
                FROM loadstone.chain_step step WHERE step.request = request.id AND step.run = %1$d""".formatted(run, daysAgo, salesSeconds));
    }

    private long watchARunThatIsHeldUp() throws SQLException {
        long run;
        Locator chain = row("Chains", "$NIGHT");
        assertThat(chain).containsText("Ready");
        try (Connection holder = database().open()) {
            holder.setAutoCommit(false);
            Jdbc.number(holder, "SELECT version FROM loadstone.store WHERE name = ? FOR UPDATE", own("$SALES"));
            run = startChain();
            assertThat(chain).containsText(own("Loading $SALES. 1 of 2 loads are done."));
            assertThat(row("Loads in progress", "$SALES")).isVisible();
            screenshot("overview-running");
        }
        assertThat(chain).containsText("All loads are done.");
        assertThat(chain).containsText(TITLE);
        assertThat(row("Error stacks", "$SALES").locator(".badge")).hasText("4");
        return run;
    }

    private void downloadTheOverview() throws IOException {
        Path file = page().waitForDownload(
                        () -> byRole(AriaRole.LINK, "Download as xlsx").click())
                .path();
        try (ReadableWorkbook workbook = new ReadableWorkbook(file.toFile())) {
            assertThat(workbook.getFirstSheet().read().stream().map(line -> line.getCellText(1)))
                    .contains(TITLE);
        }
    }

    private void findTheSlowStep() {
        row("Chains", "$NIGHT").locator(".badge").first().click();
        assertThat(page().locator(".critical-path")).containsText(own("Its slowest step is $SALES"));
        assertThat(button("Run now")).hasCount(0);
        page().locator(".panel a[href^=trends]").click();
        assertThat(row("Unusual runs", "Slower per row").last()).containsText(own("The step $SALES changed most"));
        page().locator(".term", new Page.LocatorOptions().setHasText("Hit rate"))
                .first()
                .hover();
        assertThat(page().locator("vaadin-tooltip[opened]")).containsText("answered from memory");
        screenshot("trend-of-chain");
        row("Steps", "$SALES").getByRole(AriaRole.LINK).click();
        assertThat(page()).hasURL(Pattern.compile(own("dtp=$SALES")));
        assertThat(page().locator("ls-trend-chart .slot.unusual")).hasCount(1);
    }

    private void compareWithTheRunBefore() {
        row("Unusual runs", "Compare").getByText("Compare").click();
        assertThat(page()).hasTitle("Compare requests · Loadstone");
        open(page().url().substring(baseUrl().length() + 1));
        assertThat(page().locator(".callout")).containsText("slower per row");
        assertThat(row("Model changes", "Transformation $SALES")).containsText("Version 2");
        assertThat(page().locator("main")).not().containsText(SECRET_CODE);
        screenshot("comparison");
    }

    private void tryWhatAViewerMayNot() {
        page().locator(".report-table a[href^='requests/']").last().click();
        assertThat(page().locator(".request-page")).isVisible();
        assertThat(button("Run again")).hasCount(0);
        assertThat(page().locator("main")).not().containsText(SECRET_VALUE);
        for (String path : List.of("loads", "stores/$SALES", "errors/$SALES")) {
            open(own(path));
            assertThat(page().locator("main")).containsText("No access");
        }
        api(Role.VIEWER).post(own("/dtps/$SALES/loads"), "{}").expect(403);
        api(Role.VIEWER).post(own("/chains/$NIGHT/runs"), "{}").expect(403);
    }

    /** Other tests' objects may fill the tables. */
    private void showAllRows() {
        Locator more = page().locator(".report-table > vaadin-button:visible");
        while (more.count() > 0) {
            more.first().click();
            awaitServer();
        }
    }

    private Locator row(String panel, String text) {
        return page().locator(".panel:has(h2:text-is('" + panel + "')) tbody tr")
                .filter(new Locator.FilterOptions().setHasText(own(text)));
    }

    private long startChain() {
        return chains.start(Name.of(own("$NIGHT"))).id();
    }

    private void stage(String rows) {
        api(Role.ADMIN)
                .send("POST", own("/sources/$IN/files?name=rows.csv"), "application/octet-stream", rows)
                .expect(201);
    }

    private void define(String factor) {
        api(Role.ADMIN).putModel(own("""
                {kind: source, name: $IN, file: {}, fields: {K: int, T: char(9)}}
                ---
                {kind: store, name: $MAT, type: master, key: [K], fields: {K: int}}
                ---
                {kind: store, name: $SALES, type: write-optimized, fields: {K: int, T: char(2), N: int}}
                ---
                {kind: transformation, name: $MAT, source: $IN, target: $MAT}
                ---
                kind: transformation
                name: $SALES
                source: $IN
                target: $SALES
                lookups: {M: {store: $MAT, match: {K: K}}}
                rules: {N: {formula: M.K * %s}}
                ---
                {kind: dtp, name: $MAT, transformation: $MAT, mode: full}
                ---
                {kind: dtp, name: $SALES, transformation: $SALES, mode: full, repeat: add, errors: {handling: stack}}
                ---
                {kind: chain, name: $NIGHT, description: "%s", loads: [$SALES, $MAT]}""".formatted(factor, TITLE))).expect(200);
    }

    private String own(String text) {
        return text.replace("$", prefix);
    }
}

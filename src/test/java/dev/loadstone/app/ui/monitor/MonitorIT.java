package dev.loadstone.app.ui.monitor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.loadstone.app.ui.Shop;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.chain.ChainMonitor;
import dev.loadstone.testing.BrowserTest;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;

class MonitorIT extends BrowserTest {
    private static final String HEADER = "DOC,ARTICLE,QTY,POSTED\n";
    private Shop shop;

    @BeforeEach
    void openShop(@Autowired ApplicationContext context) {
        shop = new Shop(context, unique(""));
        signInAs(Role.SUPPORT);
    }

    @Test
    void anUploadedFileIsLoadedAndItsPackagesArriveWithoutAReload() throws SQLException {
        open(shop.own("sources/$ORDER_FILE"));
        upload("<i>bad.csv", HEADER + "TOO LONG,BOLT,1,2024-01-31\n");
        assertThat(page().locator(".callout")).containsText(Pattern.compile("<i>bad.csv was not staged.*line 2"));
        upload(
                "orders.csv",
                HEADER
                        + IntStream.range(0, 20)
                                .mapToObj(doc -> doc + ",BOLT,1,2024-01-31\n")
                                .collect(Collectors.joining()));
        assertThat(page().getByText("Staged 20 rows from orders.csv.")).isVisible();

        Locator written = page().locator("ls-package-timeline .bar.green");
        try (Connection gate = holdBackLookups()) {
            click(shop.own("Run $LOAD_ORDERS"));
            assertThat(page().locator(".page-header .badge")).hasText("Running");
            assertThat(written).hasCount(0);
            gate.rollback();
        }

        assertThat(written).hasCount(10);
        assertThat(page().locator(".page-header .badge")).hasText("Green");
        assertThat(page().locator("ls-hit-rate-chart .line")).hasAttribute("d", Pattern.compile(" 10,"));
        written.first().hover();
        assertThat(page().locator("ls-package-timeline .tooltip")).containsText("2 rows");

        page().locator(".page-header").getByText(shop.own("$ORDERS")).click();
        assertThat(page().locator("h1")).hasText(shop.own("$ <b>Orders</b>"));
        assertThat(page().getByText("20 rows", new Page.GetByTextOptions().setExact(true)))
                .isVisible();
    }

    @Test
    void aRunningLoadIsCancelledAndResumed() throws SQLException {
        shop.stageOrders("A,BOLT,1");
        open(shop.own("sources/$ORDER_FILE"));
        Locator status = page().locator(".page-header .badge");

        try (Connection gate = holdBackLookups()) {
            click(shop.own("Run $LOAD_ORDERS"));
            assertThat(page().locator("ls-package-timeline .bar.running")).isVisible();
            click("Cancel");
            assertThat(status).hasText("Cancelled");
            gate.rollback();
        }
        click("Resume");

        assertThat(status).hasText("Green");
    }

    @Test
    void theSecondHalfOfADoubleClickStartsNothingEvenAfterTheRunHasEnded(@Autowired ChainMonitor chains) {
        shop.activate("{kind: chain, name: $C, loads: [$LOAD_ORDERS]}");
        open(shop.own("chains/$C"));
        click("Run now");
        assertThat(page().locator(".page-header .badge")).hasText("Ready");

        page().mouse().down(new Mouse.DownOptions().setClickCount(2));
        page().mouse().up(new Mouse.UpOptions().setClickCount(2));
        awaitServer();

        Assertions.assertThat(chains.runs(shop.name("$C"), 0, 9)).hasSize(1);
    }

    @Test
    void refusalsShareOneBarThatCoversNeitherThePageNorADialog(@Autowired ModelService models) {
        shop.activate("{kind: dtp, name: $LOAD_ORDERS, transformation: $TO_ORDERS, errors: {handling: stack}}");
        shop.stageOrders("A,BOLT,x");
        shop.load("$LOAD_ORDERS");
        open(shop.own("errors/$LOAD_ORDERS"));
        models.delete(new ObjectId(ObjectKind.DTP, shop.name("$LOAD_ORDERS")));
        Locator notice = page().locator(".notice");

        IntStream.range(0, 3).forEach(attempt -> click("Load the stack"));

        assertThat(notice).hasCount(1);
        page().locator("vaadin-notification").evaluateAll("all => all.forEach(each => each.duration = 0)");
        awaitEndAboveNotice(page().locator(".shell"));
        page().setViewportSize(1280, 300);
        click("History");
        awaitEndAboveNotice(page().locator("vaadin-dialog-overlay > [part=overlay]"));
        click("Close");
        click("Dismiss");
        assertThat(notice).hasCount(0);
        assertThat(page().locator(".shell")).hasCSS("height", "300px");
    }

    @Test
    void aRefusalComesIntoViewInADialogThatScrolls() throws SQLException {
        shop.activate("{kind: dtp, name: $LOAD_ORDERS, transformation: $TO_ORDERS, errors: {handling: stack}}");
        shop.stageOrders("A,BOLT,x", "B,BOLT,x", "C,BOLT,x", "D,BOLT,x");
        page().setViewportSize(1280, 400);
        open(shop.load("$LOAD_ORDERS"));
        click("Roll back");

        try (Connection connection = database().open();
                StoreLocks locks =
                        StoreLocks.share(connection, Model.EMPTY, List.of(shop.name("$ORDERS")), "bob's debugger")) {
            click("Roll back");
        }

        assertThat(page().getByText("is in use by bob's debugger")).isInViewport();
    }

    private void awaitEndAboveNotice(Locator part) {
        page().waitForFunction(
                        "part => part.getBoundingClientRect().bottom"
                                + " <= document.querySelector('.notice').getBoundingClientRect().top + 1",
                        part.elementHandle());
    }

    /** Until its transaction ends, no package gets past its lookup, so the page is sure to open on a running load. */
    private Connection holdBackLookups() throws SQLException {
        Connection gate = database().open();
        gate.setAutoCommit(false);
        Jdbc.execute(gate, "LOCK TABLE bw." + shop.name("$PRICES").lowerCase());
        return gate;
    }

    private void upload(String name, String text) {
        page().locator("vaadin-upload input[type=file]")
                .setInputFiles(new FilePayload(name, "text/csv", text.getBytes(StandardCharsets.UTF_8)));
    }
}

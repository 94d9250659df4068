package dev.loadstone.app.ui.design;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.loadstone.testing.WarehouseTest.link;
import static dev.loadstone.testing.WarehouseTest.source;
import static dev.loadstone.testing.WarehouseTest.store;

import com.microsoft.playwright.options.AriaRole;
import dev.loadstone.app.ui.Shop;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.BrowserTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;

class IncludesIT extends BrowserTest {
    private static final String INCLUDE = "Text for INCLUDE, which is checked where it is included";

    private Shop shop;

    @BeforeEach
    void modelARuleThatIncludesItsCode(@Autowired ApplicationContext context) {
        shop = new Shop(context, unique(""));
        shop.activate(String.join(
                "\n---\n",
                source("$VEN_IN", "VENDOR:int TOWN:char(9)"),
                store("$VEN", "master", "VENDOR", "VENDOR:int TOWN:char(9)"),
                link("$VEN_IN", "$VEN"),
                """
                kind: library
                name: Z$CITY
                include: true
                code: |
                  DATA(wanted) = source_fields-vendor.
                  SELECT SINGLE town FROM /bic/p$ven INTO RESULT WHERE vendor = wanted.
                """,
                source("$BILL_IN", "K:int VENDOR:int"),
                store("$BILLS", "standard", "K", "K:int VENDOR:int CITY:char(9)"),
                link("$BILL_IN", "$BILLS", "rules: {CITY: {routine: \"CLEAR RESULT.\\nINCLUDE z$city.\"}}", "")));
        shop.stage("$BILL_IN", "K,VENDOR", "1,1");
        signInAs(Role.ADMIN);
    }

    @Test
    void theEditorChecksTheTextByItselfOnlyIfItIsNoInclude() {
        open(shop.own("design/library/Z$CITY"));
        assertThat(byRole(AriaRole.CHECKBOX, INCLUDE)).isChecked();
        assertThat(page().locator(".cm-lintRange-error")).hasCount(0);

        byRole(AriaRole.CHECKBOX, INCLUDE).uncheck();

        assertThat(page().locator(".cm-lintRange-error").first()).isVisible();
    }

    @Test
    void aFieldIsTracedThroughTheInclude() {
        open(shop.own("flow?only=store/$BILLS&select=store/$BILLS"));

        byRole(AriaRole.COMBOBOX, "Trace a field").fill("CITY");
        byRole(AriaRole.OPTION, "CITY").click();
        awaitServer();

        assertThat(page().getByText(shop.own("$BILL_IN.VENDOR"))).isVisible();
    }

    @Test
    void theDebuggerShowsTheIncludesText() {
        open(shop.own("simulate/$BILLS"));
        page().locator(".cm-line").getByText("CLEAR").click();
        page().keyboard().press("F9");
        click("Debug");
        assertThat(page().locator(".debug-state")).containsText("rules.CITY, line 1");

        click("Step into");

        assertThat(page().locator(".debug-state")).containsText(shop.own("library.Z$CITY, line 1"));
        assertThat(page().locator(".cm-line").getByText("wanted").first()).isVisible();
    }
}

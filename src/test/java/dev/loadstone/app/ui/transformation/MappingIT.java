package dev.loadstone.app.ui.transformation;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.loadstone.app.ui.Shop;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.BrowserTest;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;

class MappingIT extends BrowserTest {
    private Shop shop;

    @BeforeEach
    void openShop(@Autowired ApplicationContext context) {
        shop = new Shop(context, unique(""));
        signInAs(Role.MODELER);
    }

    private Locator target(String field) {
        return page().locator("#target-" + field);
    }

    @Test
    void threeHundredFieldsAreConnectedByDragAndByKeyboard() {
        shop.activate("""
                {kind: source, name: $WIDE_FILE, file: {}, fields: {%s}}
                ---
                {kind: store, name: $WIDE, type: write-optimized, fields: {%s}}
                ---
                {kind: transformation, name: $TO_WIDE, source: $WIDE_FILE, target: $WIDE}
                """.formatted(fields("IN"), fields("OUT")));
        open(shop.own("flow?only=store/$WIDE"));
        page().locator("ls-flow-graph .node.transformation").dblclick();

        page().locator("#input-IN2").dragTo(target("OUT1"));
        assertThat(target("OUT1")).containsText("IN2");

        byRole(AriaRole.LISTBOX, "Source fields").focus();
        Stream.of("End", "Enter", "End", "ArrowUp", "Enter").forEach(page().keyboard()::press);
        assertThat(target("OUT299")).containsText("IN300");
        assertThat(target("OUT299")).isInViewport();

        page().getByLabel("Find a target field").fill("out1");
        target("OUT1").click();
        page().keyboard().press("Delete");
        assertThat(target("OUT1")).containsText("Not updated");
    }

    @Test
    void aFormulaIsCompletedCheckedAndTriedAsItIsTyped() {
        shop.stageOrders("A,BOLT,2");
        open(shop.own("design/transformation/$TO_ORDERS?where=rules.PRICE"));
        page().locator(".rule-panel vaadin-select").first().click();
        byRole(AriaRole.OPTION, "Formula").click();
        Locator code = byRole(AriaRole.TEXTBOX, "Formula");

        code.fill("NOTHING * 2");
        assertThat(page().locator(".cm-lintRange-error")).hasText("NOTHING");
        code.fill("");
        code.pressSequentially("4 * ART.PR");
        page().locator(".cm-tooltip-autocomplete").getByText("PRICE").click();

        assertThat(target("PRICE").locator(".result")).hasText("6.00");
        assertThat(page().locator(".cm-lintRange-error")).hasCount(0);
    }

    @Test
    void enterConfirmsADialogWithWhatWasJustTyped() {
        open(shop.own("design/transformation/$TO_ORDERS"));
        click("Add a description");

        byRole(AriaRole.TEXTBOX, "Description").pressSequentially("Priced orders\n");

        assertThat(page().locator(".page-header")).containsText("Priced orders");
    }

    private static String fields(String prefix) {
        return IntStream.rangeClosed(1, 300)
                .mapToObj(number -> prefix + number + ": int")
                .collect(Collectors.joining(", "));
    }
}

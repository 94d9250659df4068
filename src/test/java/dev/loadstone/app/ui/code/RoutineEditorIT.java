package dev.loadstone.app.ui.code;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.loadstone.app.ui.Shop;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.BrowserTest;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;

class RoutineEditorIT extends BrowserTest {
    private Shop shop;
    private Locator code;

    @BeforeEach
    void openTheEndRoutine(@Autowired ApplicationContext context) {
        shop = new Shop(context, unique(""));
        signInAs(Role.MODELER);
        open(shop.own("design/transformation/$TO_ORDERS?where=end&line=1"));
        code = byRole(AriaRole.TEXTBOX, "End routine");
    }

    @Test
    void blocksAreIndentedAsTheyAreTyped() {
        String indented = """
                LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>. " IF is no block here.
                  CASE <result_fields>-doc.
                    WHEN 'A.'.
                      CONTINUE.
                    WHEN OTHERS.
                      if 1 = 2.
                        EXIT.
                      else.
                        EXIT.
                      endif.
                  ENDCASE.
                ENDLOOP.""";

        code.pressSequentially(indented.replaceAll("(?m)^ +", ""));

        Assertions.assertThat(String.join("\n", code.locator(".cm-line").allTextContents()))
                .isEqualTo(indented);
    }

    @Test
    void tablesAreCompletedByTheirBwNamesAndThenTheirFields() {
        code.pressSequentially(shop.own("SELECT SINGLE * FROM /bic/p$PRI"));
        suggestion(shop.own("/bic/p$PRICES")).click();
        code.pressSequentially(" INTO @DATA(found) WHERE");
        assertThat(page().locator(".problems")).isVisible();
        code.pressSequentially(" obj");
        suggestion("objvers").click();

        assertThat(code).containsText("WHERE objvers");
    }

    @Test
    void membersAreCompletedAfterAnArrow() {
        code.fill("TRY. CATCH cx_sy_zerodivide INTO DATA(error). ENDTRY. ");
        code.pressSequentially("WRITE cl_abap_tst");
        suggestion("cl_abap_tstmp").click();
        assertThat(page().locator(".problems")).isVisible();
        code.pressSequentially("=>subtracts");
        suggestion("subtractsecs").click();
        code.pressSequentially(" error->prev");
        suggestion("previous").click();

        assertThat(code).containsText("cl_abap_tstmp=>subtractsecs error->previous");
    }

    @Test
    void aProblemIsListedOnce() {
        code.fill("nothing = 1.");

        assertThat(page().locator(".problems")).containsText("NOTHING");
        assertThat(page().locator(".problem-list:visible")).hasCount(1);
    }

    private Locator suggestion(String label) {
        return page().locator(".cm-completionLabel").getByText(label);
    }
}

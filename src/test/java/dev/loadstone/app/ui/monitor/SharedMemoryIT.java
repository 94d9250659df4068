package dev.loadstone.app.ui.monitor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.loadstone.testing.WarehouseTest.link;
import static dev.loadstone.testing.WarehouseTest.source;
import static dev.loadstone.testing.WarehouseTest.store;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.loadstone.app.ui.Shop;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.load.Buffers;
import dev.loadstone.testing.AreaModel;
import dev.loadstone.testing.BrowserTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;

class SharedMemoryIT extends BrowserTest {
    private Shop shop;

    @BeforeEach
    void modelAReaderOfAnAreaWithoutABuilder(@Autowired ApplicationContext context) {
        shop = new Shop(context, unique(""));
        shop.activate(String.join(
                "\n---\n",
                AreaModel.VENDORS,
                AreaModel.ROOT,
                AreaModel.WITHOUT_BUILDER,
                source("$BILL_IN", "K:int VENDOR:int"),
                store("$BILLS", "standard", "K", "K:int VENDOR:int CITY:char(9)"),
                link("$BILL_IN", "$BILLS", AreaModel.READER, "")));
        shop.stage("$VEN_IN", "VENDOR,CITY", "1,<b>Hull", "2,Bonn");
        shop.load("$VEN");
        shop.stage("$BILL_IN", "K,VENDOR", "1,1", "2,2", "3,1", "4,9");
        signInAs(Role.ADMIN);
    }

    @Test
    void anAreaGetsItsBuilderAndItsInstanceIsInspectedAndFreed(@Autowired Buffers buffers) {
        buffers.freeAll();
        open(shop.own("design/area/ZCL_$AREA"));
        byRole(AriaRole.COMBOBOX, "Builder").fill(shop.own("ZCL_$R"));
        byRole(AriaRole.OPTION, shop.own("ZCL_$ROOT")).click();
        awaitServer();
        click("Activate");

        open(shop.load("$BILLS"));
        assertThat(page().getByText(shop.own("area.ZCL_$AREA")).first()).isAttached();

        open("buffers");
        Locator instances = page().locator("vaadin-grid").first();
        assertThat(instances).containsText("PLACES (2 rows)");
        assertThat(instances).containsText(shop.own("From $VEN"));
        assertThat(instances).containsText("75");
        click("Content");
        click("2 rows");
        assertThat(page().locator(".table-view")).containsText("<b>Hull");
        click("Close");
        click("Free");
        assertThat(page().getByText("Instances of areas")).isHidden();
    }
}

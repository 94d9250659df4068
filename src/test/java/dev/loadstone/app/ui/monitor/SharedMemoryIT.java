package dev.loadstone.app.ui.monitor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.loadstone.testing.WarehouseTest.link;
import static dev.loadstone.testing.WarehouseTest.source;
import static dev.loadstone.testing.WarehouseTest.store;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.loadstone.app.ui.Shop;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.service.load.Buffers;
import dev.loadstone.testing.AreaModel;
import dev.loadstone.testing.BrowserTest;
import org.assertj.core.api.Assertions;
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
        choose("Builder", "ZCL_$ROOT");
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
        byRole(AriaRole.BUTTON, "Free").first().click();
        assertThat(page().getByText("Instances of areas")).isHidden();
    }

    @Test
    void aFieldIsTracedThroughTheAreaToItsStore() {
        open(shop.own("flow?only=store/$BILLS&select=store/$BILLS"));

        choose("Trace a field", "CITY");

        assertThat(page().getByText("The routine reads this area")).isVisible();
        assertThat(page().getByText(shop.own("$VEN_IN")).last()).isVisible();

        open(shop.own("flow?only=area/ZCL_$AREA&select=area/ZCL_$AREA"));
        assertThat(page().getByText("Lookup", new Page.GetByTextOptions().setExact(true))
                        .and(page().locator("span")))
                .hasCount(2);
    }

    @Test
    void aNewAreaIsActivatedWithTheDraftOfItsLibrary(@Autowired Drafts drafts) {
        String library = AreaModel.ROOT
                .replace("$ROOT", "$LIB2")
                .replace("$root", "$root2")
                .replace("$area", "$area2");
        drafts.create(ModelYaml.read(shop.own(library)).getFirst());
        open("flow");
        byRole(AriaRole.MENUITEM, "New").click();
        byRole(AriaRole.MENUITEM, "Area").click();
        byRole(AriaRole.TEXTBOX, "Name").fill(shop.own("ZCL_$AREA2"));
        click("Create");
        assertThat(page().getByText("The root class is missing.").first()).isVisible();

        choose("Root class", "ZCL_$ROOT2");
        choose("Builder", "ZCL_$ROOT2");
        click("Activate");
        click("Activate");

        Assertions.assertThat(drafts.list()).noneMatch(draft -> draft.toString().contains(shop.own("$")));
    }

    @Test
    void theDebuggerRunsTheDraftOfAnAreaAndStepsOverItsClass(@Autowired Drafts drafts) {
        WorkingCopy area = drafts.open(new ObjectId(ObjectKind.AREA, shop.name("ZCL_$AREA")));
        drafts.save(area, ModelYaml.read(shop.own(AreaModel.BUILT)).getFirst());
        open(shop.own("simulate/$BILLS"));
        byRole(AriaRole.CHECKBOX, "Use drafts").check();
        awaitServer();
        page().locator(".cm-line").getByText("attach_for_read").click();
        page().keyboard().press("F9");
        click("Debug");
        assertThat(page().locator(".debug-state")).containsText("rules.CITY, line 2");

        click("Step into");

        assertThat(page().locator(".debug-state")).containsText("rules.CITY, line 3");
        assertThat(page().locator(".variables")).containsText(shop.own("object of ZCL_$AREA"));
        drafts.discard(drafts.open(new ObjectId(ObjectKind.AREA, shop.name("ZCL_$AREA"))));
    }

    private void choose(String label, String option) {
        byRole(AriaRole.COMBOBOX, label).fill(shop.own(option));
        byRole(AriaRole.OPTION, shop.own(option)).click();
        awaitServer();
    }
}

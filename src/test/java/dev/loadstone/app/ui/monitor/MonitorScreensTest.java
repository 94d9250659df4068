package dev.loadstone.app.ui.monitor;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.kaributesting.v10.LocatorJ;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Anchor;
import dev.loadstone.app.ui.ShopScreenTest;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.LoadOptions;
import dev.loadstone.service.load.Loads;
import dev.loadstone.service.load.StagedFiles;
import dev.loadstone.service.request.RequestStatus;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;

class MonitorScreensTest extends ShopScreenTest {
    @Test
    void runLeadsToTheRequestWhoseFiguresArriveWithoutAReload() {
        shop.stageOrders("A,BOLT,1", "B,BOLT,2", "TEST,NUT,3", "C,NAIL,4", "D,NUT,5");
        open("loads");
        enter("Filter", shop.own("$LOAD_ORDERS"));

        click(cell(grid(), 0, "actions"), "Run");

        assertThat(currentPath()).matches("requests/\\d+");
        eventually(() -> assertThat(text()).contains("Green", "Progress 100%"));
        assertThat(text(the(RowBalance.class)))
                .contains("Read 4 1 more left out by the DTP's filter", "Written 4 4 inserted");
        assertThat(text(the(LookupTable.class))).contains("ART", "shared", "75.0%");
    }

    @Test
    void aRedRequestSaysWhereAndWhyButShowsAViewerNoValueAndNoAction() {
        shop.stageOrders("A,BOLT,many");
        String request = shop.load("$LOAD_ORDERS");

        open(request);
        assertThat(text(the(Callout.class))).contains("Package 1, record 1, rules.QTY: 'many'");
        assertThat(buttons(the(RequestHeader.class))).containsExactly("Trace a key", "Simulate", "Roll back", "Resume");
        List<Anchor> links = LocatorJ._find(the(Callout.class), Anchor.class);
        assertThat(links.get(0).getHref())
                .startsWith(shop.own("simulate/$LOAD_ORDERS?request="))
                .endsWith("&package=1&record=1");
        assertThat(links.get(1).getHref()).startsWith(shop.own("design/transformation/$TO_ORDERS?where=rules.QTY"));

        signInAs(Role.VIEWER);
        open(request);
        assertThat(text()).contains("Red", "rules.QTY").doesNotContain("many");
        assertThat(column(grid(), "Text")).isNotEmpty().noneMatch(message -> message.contains("many"));
        assertThat(buttons(the(RequestHeader.class))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"EMBEDDED, worker slots", "SPARK, Spark"})
    void aRequestSaysWhatItsPackagesWaitedFor(String engine, String awaited) {
        shop.stageOrders("A,BOLT,1");
        String request = shop.load("$LOAD_ORDERS");
        database().execute("""
                UPDATE loadstone.request
                SET totals = totals || '{"waitMillis": 2500}', settings = settings || '{"engine": "%s"}'
                WHERE 'requests/' || id = '%s'""".formatted(engine, request));

        open(request);

        assertThat(text(the(RequestFacts.class))).contains("Waited for " + awaited + " 2.5 s");
    }

    @Test
    void aRedRequestIsResumedOnceItsRuleIsMended() {
        shop.stageOrders("A,BOLT,many");
        open(shop.load("$LOAD_ORDERS"));
        shop.activate(
                "{kind: transformation, name: $TO_ORDERS, source: $ORDER_FILE, target: $ORDERS, rules: {QTY: {constant: 1}}}");

        click("Resume");

        eventually(() -> assertThat(text()).contains("Green").doesNotContain("many"));
    }

    @Test
    void aRedRequestIsGivenUpByARollback() {
        shop.stageOrders("A,BOLT,many");
        open(shop.load("$LOAD_ORDERS"));

        click("Roll back");
        assertThat(text()).contains("It has stored nothing", "cannot be resumed");
        click("Roll back");

        eventually(() -> assertThat(text()).contains("Rolled back", "Progress Stopped"));
        assertThat(buttons(the(RequestHeader.class))).contains("Run again").doesNotContain("Resume", "Roll back");
    }

    @Test
    void aRollbackSaysWhatItDoesToEachTypeOfStore() {
        shop.stageOrders("A,BOLT,1");
        shop.load("$LOAD_ORDERS");
        String intoCube = shop.load("$LOAD_TOTALS");
        shop.stageOrders("A,BOLT,2", "B,NUT,1");
        String intoStandard = shop.load("$LOAD_ORDERS");
        shop.load("$LOAD_TOTALS");
        String empty = shop.load("$LOAD_ORDERS");

        assertThat(rollbackQuestion(intoCube))
                .contains("takes the 1 row that this request added out of the sums", "other requests have added stays");
        assertThat(rollbackQuestion(intoStandard))
                .contains("removes the 1 row", "restores the earlier values of the 1 row", "reads its input again");
        assertThat(rollbackQuestion(empty)).contains("changed no row").doesNotContain("input");
    }

    private static String rollbackQuestion(String request) {
        open(request);
        click("Roll back");
        String question = text(_get(Dialog.class));
        click("Cancel");
        return question;
    }

    @Test
    void runAgainOnALoadOfTheStackLoadsTheStack(@Autowired Loads loads) {
        shop.activate("{kind: dtp, name: $LOAD_ORDERS, transformation: $TO_ORDERS, errors: {handling: stack}}");
        shop.stageOrders("A,BOLT,x");
        shop.load("$LOAD_ORDERS");
        long id =
                loads.start(shop.name("$LOAD_ORDERS"), LoadOptions.ERROR_STACK).id();
        open(MonitorPaths.request(loads.awaitEnd(id).id()));

        click("Run again");

        assertThat(currentPath()).isNotEqualTo(MonitorPaths.request(id));
        eventually(() -> assertThat(text()).contains("Green", "Reload of the error stack"));
    }

    @Test
    void aRequestOfADeletedDtpOrTargetOffersOnlyWhatWorks(@Autowired ModelService models) {
        shop.stageOrders("A,BOLT,1");
        shop.load("$LOAD_ORDERS");
        String green = shop.load("$LOAD_TOTALS");
        shop.stageOrders("A,BOLT,many");
        String red = shop.load("$LOAD_ORDERS");
        open(red);
        assertThat(buttons(the(RequestHeader.class))).contains("Resume");
        models.delete(new ObjectId(ObjectKind.DTP, shop.name("$LOAD_ORDERS")));
        models.delete(new ObjectId(ObjectKind.DTP, shop.name("$LOAD_TOTALS")));

        eventually(() -> assertThat(buttons(the(RequestHeader.class))).containsExactly("Roll back"));
        open(red);
        assertThat(buttons(the(RequestHeader.class))).containsExactly("Roll back");
        assertThat(text()).contains("has been deleted").doesNotContain("in a simulation");
        assertThat(rollbackQuestion(red)).doesNotContain("next load");
        assertThat(rollbackQuestion(green)).doesNotContain("next delta");

        models.delete(new ObjectId(ObjectKind.TRANSFORMATION, shop.name("$TO_TOTALS")));
        models.delete(new ObjectId(ObjectKind.STORE, shop.name("$TOTALS")));
        open(green);

        assertThat(buttons(the(RequestHeader.class))).isEmpty();
        assertThat(LocatorJ._find(the(RequestHeader.class), Anchor.class))
                .extracting(Anchor::getText)
                .containsExactly("Compare");
        assertThat(text()).contains(shop.own("The store $TOTALS has been deleted"));
    }

    @Test
    void aRollbackTakesNothingThatItsPreviewDidNotShow() {
        shop.stageOrders("A,BOLT,1");
        open(shop.load("$LOAD_ORDERS"));
        click("Roll back");
        shop.load("$LOAD_TOTALS");

        click("Roll back");
        assertThat(text()).contains("Other loads have run since this preview");
        click("Cancel");
        click("Roll back");
        assertThat(column(grid(), "Store")).containsExactly(shop.own("$TOTALS"));
        click("Roll back all 2");

        eventually(() -> assertThat(text()).contains("Rolled back"));
        assertThat(shop.rowsIn("$ORDERS") + shop.rowsIn("$TOTALS")).isZero();
    }

    @Test
    void aRollbackWhoseFileIsGoneWaitsForTheLossToBeTicked(@Autowired StagedFiles files) {
        shop.stageOrders("A,BOLT,1");
        open(shop.load("$LOAD_ORDERS"));
        Name source = shop.name("$ORDER_FILE");
        files.delete(source, files.list(source).get(0).id());

        click("Roll back");
        assertThat(text()).contains("rows.csv, which was deleted");
        Dialog dialog = _get(Dialog.class);
        assertThat(_get(dialog, Button.class, button -> button.withText("Roll back"))
                        .isEnabled())
                .isFalse();
        _setValue(_get(dialog, Checkbox.class), true);
        click("Roll back");

        assertThat(shop.rowsIn("$ORDERS")).isZero();
    }

    @Test
    void onePartitionIsReloadedFromTheRunDialog() {
        shop.stageOrders("A,BOLT,1", "B,NUT,1");
        shop.load("$LOAD_ORDERS");
        shop.load("$LOAD_TOTALS");
        open("loads");
        enter("Filter", shop.own("$LOAD_TOTALS"));

        click(cell(grid(), 0, "actions"), "Run with other settings");
        enter("Reload one partition", Name.of("FIRST"));
        click("Run");

        eventually(() -> assertThat(text()).contains("Green", "Reload of partition FIRST", "1 not for the target"));
    }

    @Test
    void theRequestListFollowsItsAddressAndNewLoads() {
        open(shop.own("requests?dtp=$LOAD_ORDERS"));
        assertThat(column(grid(), "Status")).isEmpty();

        shop.load("$LOAD_ORDERS");

        eventually(() -> assertThat(column(grid(), "Status")).containsExactly("Green"));
        enter("Status", RequestStatus.RED);
        assertThat(currentPath()).contains("status=red", shop.own("dtp=$LOAD_ORDERS"));
        assertThat(column(grid(), "Status")).isEmpty();
    }

    @Test
    void twoBuffersOfOneStoreSayHowTheyDiffer() {
        shop.activate("""
                kind: transformation
                name: $TO_ORDERS
                source: $ORDER_FILE
                target: $ORDERS
                lookups:
                  ANY: {store: $PRICES, match: {ARTICLE: ARTICLE}, strategy: shared}
                  NUTS: {store: $PRICES, match: {ARTICLE: DOC}, where: {ARTICLE: [NUT]}, strategy: shared}
                rules:
                  PRICE: {formula: "ANY.PRICE + NUTS.PRICE"}""");
        shop.stageOrders("A,BOLT,1");
        shop.load("$LOAD_ORDERS");

        open("buffers");

        int first = column(grid(), "Store").indexOf(shop.own("$PRICES"));
        assertThat(column(grid(), "Holds").subList(first, first + 2))
                .containsExactlyInAnyOrder("By ARTICLE PRICE", "By ARTICLE, where (ARTICLE IN ('NUT')) PRICE");
    }

    @Test
    void anAdminFreesASharedBuffer() {
        shop.stageOrders("A,BOLT,1");
        shop.load("$LOAD_ORDERS");
        open("buffers");

        click(cell(grid(), column(grid(), "Store").indexOf(shop.own("$PRICES")), "actions"), "Free");

        assertThat(column(grid(), "Store")).doesNotContain(shop.own("$PRICES"));
    }

    @Test
    void aViewerIsLedToTheOverviewAndKeptFromRows() {
        signInAs(Role.VIEWER);

        open("");
        assertThat(currentPath()).isEqualTo("overview");
        open(shop.own("stores/$PRICES"));
        assertThat(text()).contains("No access");
        open("requests/999999999");
        assertThat(text()).contains("There is no request 999999999");
    }
}

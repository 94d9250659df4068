package dev.loadstone.app.ui.flow;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.ComponentUtil;
import dev.loadstone.app.ui.ShopScreenTest;
import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.WorkingCopy;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class FlowViewTest extends ShopScreenTest {
    private static String drawn(String name) {
        return the(FlowGraph.class).getElement().getProperty(name);
    }

    @Test
    void oneObjectsFlowIsDrawnWithDashedLookupsAndTheLastStatus() {
        open(shop.own("flow?only=store/$PRICES"));

        assertThat(drawn("edges")).contains(shop.own("""
                {"from":"store/$PRICES","to":"transformation/$TO_ORDERS","dashed":true}"""));
        assertThat(drawn("nodes")).contains(shop.own("store/$TOTALS"), "Green").doesNotContain(shop.own("$ORDER_FILE"));
    }

    @Test
    void aDraftDoesNotHideARedLoad(@Autowired Drafts drafts) {
        WorkingCopy opened = drafts.open(new ObjectId(ObjectKind.TRANSFORMATION, shop.name("$TO_ORDERS")));
        drafts.save(opened, Definitions.relabel(opened.active(), shop.name("$TO_ORDERS"), "Reworked"));
        open(shop.own("flow?only=source/$ORDER_FILE"));
        assertThat(drawn("nodes")).contains("Draft");

        shop.stageOrders("A,BOLT,many");
        shop.load("$LOAD_ORDERS");

        eventually(() -> assertThat(drawn("nodes")).contains("\"Red\"").doesNotContain("Draft"));
    }

    @Test
    void aSelectInARoutineIsALookupToo() {
        shop.activate("""
                kind: transformation
                name: $TO_TOTALS
                source: $ORDERS
                target: $TOTALS
                rules: {PRICE: {routine: "SELECT SINGLE price FROM $prices INTO RESULT."}}
                """);

        open("flow");

        assertThat(drawn("edges")).contains(shop.own("""
                {"from":"store/$PRICES","to":"transformation/$TO_TOTALS","dashed":true}"""));
    }

    @Test
    void aSearchHitIsSelectedAndOneOfItsFieldsTraced() {
        open("flow");

        enter("Search", shop.own("$totals"));
        click(shop.own("$TOTALS"));
        enter("Trace a field", Name.of("PRICE"));

        assertThat(text(the(FieldTrace.class)))
                .containsSubsequence(shop.own("$ORDERS.PRICE"), "Lookup ART.PRICE", shop.own("$PRICE_FILE.PRICE"));
    }

    @Test
    void aTransformationsDtpIsRunFromTheGraph() {
        open("flow");
        FlowGraph graph = the(FlowGraph.class);

        ComponentUtil.fireEvent(graph, new FlowGraph.Selected(graph, true, shop.own("transformation/$TO_ORDERS")));
        click("Run");

        eventually(() -> assertThat(text()).contains(shop.own("$LOAD_ORDERS"), "Progress 100%"));
    }
}

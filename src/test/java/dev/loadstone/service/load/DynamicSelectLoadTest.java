package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.DatabaseAddress;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.chain.ChainOrder;
import dev.loadstone.testing.AreaModel;
import dev.loadstone.testing.Gate;
import dev.loadstone.testing.WarehouseTest;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

/** Each source row says which store its value comes from, so the code names none. */
class DynamicSelectLoadTest extends WarehouseTest {
    private static final String RULES = """
            rules:
              V:
                routine: |
                  DATA(table) = |/BIC/A{ source_fields-tab }7|.
                  SELECT SINGLE v FROM (table) INTO RESULT WHERE k = source_fields-k.""";

    @Autowired
    private DatabaseAddress database;

    @Autowired
    private Catalog catalog;

    @AfterEach
    void deleteFlows() {
        deleteOwnFlows(catalog);
    }

    @BeforeEach
    void loadTwoStores() {
        model(
                source("$VALUES", "K:int V:int"),
                store("$A", "standard", "K", "K:int V:int"),
                store("$B", "standard", "K", "K:int V:int"),
                link("$VALUES", "$A"),
                link("$VALUES", "$B", "rules: {V: {formula: V * 2}}", ""),
                source("$IN", "K:int TAB:char(20)"),
                store("$T", "cube", "K", "K:int V:int"),
                link("$IN", "$T", RULES, "package-size: 1\nworkers: 1"));
        stage("$VALUES", "K,V", "1,10", "2,20");
        load("$A");
        load("$B");
        stage("$IN", "K,TAB", own("1,$A"), own("2,$B"));
    }

    @Test
    void theFiguresNameEachStoreThatWasRead() {
        JsonNode request = load("$T");

        assertThat(rows("$T")).containsExactly("1,10", "2,40");
        assertThat(request.get("lookups").findValuesAsString("store")).containsExactly(own("$A, $B"));
    }

    @Test
    void aStoreIsLockedAndKeepsItsSnapshotBeforeItIsFirstNamed() throws SQLException {
        CompletableFuture<JsonNode> running;
        try (Gate gate = Gate.beforeWritesTo(database, own("$T"))) {
            running = CompletableFuture.supplyAsync(() -> load("$T"));
            gate.awaitArrival();

            assertThat(admin().putModel(own(store("$B", "standard", "K", "K:int V:int8")))
                            .expect(409)
                            .text())
                    .contains("in use by a load of " + own("$T"));
            stage("$VALUES", "K,V", "2,99");
            load("$B");
        }
        running.join();

        assertThat(rows("$T")).containsExactly("1,10", "2,40");
    }

    @Test
    void inAChainItWaitsForAllLoadsThatDoNotWaitForIt() {
        model(
                store("$NEXT", "cube", "K", "K:int V:int"),
                link("$T", "$NEXT"),
                "{kind: chain, name: $C, loads: [$NEXT, $T, $A, $B]}");
        Model model = catalog.model();

        ChainOrder order = new ChainOrder(model, catalog.checker().usage(), model.chain(Name.of(own("$C"))));

        assertThat(order.sequence()).map(Name::id).containsExactly(own("$A"), own("$B"), own("$T"), own("$NEXT"));
    }

    @Test
    void aKeptTestHoldsTheRowsThatItRead() {
        post("/dtps/$T/tests/FIRST", "{'rows': [{'K': '2', 'TAB': '$B'}]}").expect(201);
        stage("$VALUES", "K,V", "2,99");
        load("$B");

        assertThat(admin().get(own("/model?names=$T")).text()).contains(own("$B"), "V: \"40\"");
        assertThat(post("/test-runs?names=$T", "{}").expect(200).json().findValuesAsString("passed"))
                .containsExactly("true");
    }

    @Test
    void aTraceShowsTheSelectAndDoubtsOnlyTheStoresThatWereRead() {
        JsonNode request = load("$T");
        stage("$VALUES", "K,V", "2,99");
        load("$B");

        assertThat(post(request, "traces", "{'key': {'K': [2]}}").expect(200).text())
                .contains(own("$B has changed since"))
                .doesNotContain(own("$T has changed"), own("$A has changed"));
    }

    @Test
    void findingNothingIsAWarningAndAnUnknownTableTurnsTheRequestRed() {
        load("$T");
        stage("$IN", "K,TAB", own("7,$A"));
        assertThat(load("$T").get("messages").toString()).contains(own("found no row of $A"));

        stage("$IN", "K,TAB", "8,NOWHERE");
        assertRed(run("$T", "{}"), "/BIC/ANOWHERE7");
    }

    @Test
    void anAreaThatIsBuiltFromSuchATableNeverGoesStale() {
        String select = "DATA(table) = reverse( `%s` ). SELECT vendor city FROM (table) INTO TABLE root->places."
                .formatted(new StringBuilder(own("$VEN")).reverse());
        model(
                AreaModel.VENDORS,
                AreaModel.ROOT.replace(AreaModel.SELECT, select),
                AreaModel.BUILT,
                source("$ORDERS", "K:int VENDOR:int"),
                store("$CITIES", "standard", "K", "K:int CITY:char(9)"),
                link("$ORDERS", "$CITIES", AreaModel.READER, ""));
        for (String row : List.of("1,Bonn", "2,Hull")) {
            stage("$VEN_IN", "VENDOR,CITY", "7" + row.substring(1));
            load("$VEN");
            stage("$ORDERS", "K,VENDOR", row.charAt(0) + ",7");
            load("$CITIES");
        }

        assertThat(rows("$CITIES")).containsExactly("1,Bonn", "2,Hull");
        // A library and its area use each other, so this one cannot be deleted with the flows.
        model(AreaModel.ROOT);
    }
}

package dev.loadstone.service.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.platform.security.Role;
import dev.loadstone.service.chain.Readiness;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.testing.WarehouseTest;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class OverviewsTest extends WarehouseTest {
    @Autowired
    private Overviews overviews;

    @Autowired
    private RequestMonitor monitor;

    @BeforeEach
    void defineLoads() {
        model(
                source("$IN", "K:int T:char(9)"),
                store("$A", "standard", "K", "K:int T:char(2)"),
                store("$B", "standard", "K", "K:int T:char(2)"),
                "kind: store\nname: $ALL\ntype: union\nof: [$A, $B]",
                link("$IN", "$A", "", "errors: {handling: stack, limit: 1}"),
                link("$A", "$B"));
        actAs(Role.VIEWER);
    }

    @Test
    void aStoreIsAsOldAsTheStoreThatItWasLoadedFrom() {
        assertThat(state("$A").asOf()).isNull();
        stage("$IN", "K,T", "1,a");
        Instant first = start(load("$A"));
        load("$B");
        Instant second = start(load("$A"));

        assertThat(state("$A").asOf()).isEqualTo(second);
        assertThat(state("$B").asOf()).isEqualTo(first);
        assertThat(state("$ALL").asOf()).isEqualTo(first);

        load("$B");
        assertThat(state("$B").asOf()).isEqualTo(second);
    }

    @Test
    void onlyAnOrdinaryGreenLoadMakesAStoreFresher() {
        stage("$IN", "K,T", "1,a");
        Instant green = start(load("$A"));
        post(load("$A"), "rollback", "{}").expect(200);
        load("$A", "{'errors': true}");
        stage("$IN", "K,T", "2,too long", "3,too long");
        run("$A", "{}");

        assertThat(state("$A").asOf()).isEqualTo(green);
        assertThat(state("$A").hasFailed()).isTrue();
        assertThat(state("$ALL").hasFailed()).isTrue();
    }

    @Test
    void aStoreIsNotCreditedWithWhatItsDtpLoadedIntoAnother() {
        load("$B");

        model(
                store("$OTHER", "standard", "K", "K:int T:char(2)"),
                "{kind: transformation, name: $OTHER, source: $A, target: $OTHER}",
                "{kind: dtp, name: $B, transformation: $OTHER}");

        assertThat(state("$OTHER").lastRequest()).isNull();
        load("$B");
        assertThat(state("$OTHER").lastRequest()).isNotNull();
    }

    @Test
    void aGreenChainShowsItsOpenErrorRows() {
        model("kind: chain\nname: $C\nloads: [$A, $B]");
        stage("$IN", "K,T", "1,a", "2,too long");
        post("/chains/$C/runs?wait=true", "{}").expect(200);

        Overview overview = overviews.current();
        Readiness chain = overview.chains().stream()
                .filter(each -> each.chain().name().id().equals(own("$C")))
                .findFirst()
                .orElseThrow();

        assertThat(chain.state()).isEqualTo(Readiness.State.READY);
        assertThat(chain.data().openErrorRows()).isOne();
        assertThat(state("$A").openErrors()).isOne();
        assertThat(state("$B").openErrors()).isZero();
    }

    private Instant start(JsonNode request) {
        return monitor.request(request.get("id").asLong()).startedAt();
    }

    private Overview.StoreState state(String store) {
        return overviews.current().stores().stream()
                .filter(each -> each.store().name().id().equals(own(store)))
                .findFirst()
                .orElseThrow();
    }
}

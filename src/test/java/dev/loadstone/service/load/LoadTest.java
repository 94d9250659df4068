package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.Gate;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseTest;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LoadTest extends WarehouseTest {

    @Test
    void everyKindOfPlainRuleFillsItsField() {
        model(
                source("$MAT_IN", "MAT:char(6) GRP:char(2) SINCE:date"),
                store("$MAT", "master", "MAT", "MAT:char(6) GRP:char(2) SINCE:date"),
                link("$MAT_IN", "$MAT"),
                source("$IN", "K:int MAT:char(6) NET:dec(9,3) DAY:date"),
                store(
                        "$S",
                        "standard",
                        "K",
                        "K:numc(3) GRP:char(2) YEAR:numc(4) WEEK:numc(6) NET:dec(9,2) C:char(4) DAY:date NOTE:char(3)"),
                link("$IN", "$S", """
                        lookups: {M: {store: $MAT, match: {MAT: MAT}}}
                        rules:
                          GRP: {lookup: M.GRP}
                          YEAR: {lookup: M.SINCE, time: calyear}
                          WEEK: {field: DAY, time: calweek}
                          C: {constant: 0010}
                          DAY: {initial: true}
                          NOTE: {no-update: true}""", ""));
        stage("$MAT_IN", "MAT,GRP,SINCE", "A,G1,2019-05-01");
        stage("$IN", "K,MAT,NET,DAY", "1,A,-1.005,2021-01-01", "2,B,0.004,");
        load("$MAT");

        JsonNode request = load("$S");

        assertThat(rows("$S")).containsExactly("001,G1,2019,202053,-1.01,0010,,", "002,,0000,000000,0.00,0010,,");
        assertThat(request.at("/lookups/0/reads").asInt()).isEqualTo(2);
        assertThat(request.at("/lookups/0/found").asInt()).isEqualTo(1);
        assertThat(request.get("versions").has(own("store $MAT"))).isTrue();
    }

    @Test
    void aDeltaTakesEachFileOnceAndReportsItsPackagesInOrder() {
        model(
                source("$IN", "K:int"),
                store("$S", "write-optimized", "", "K:int"),
                link("$IN", "$S", "", "package-size: 2\nfilter: {K: [{not: 4}]}"));
        stage("$IN", "K", "5", "4", "3", "2", "1");

        JsonNode request = load("$S");

        assertThat(request.get("packages").findValuesAsString("number")).containsExactly("1", "2", "3");
        assertThat(request.at("/removed/filter").asInt()).isEqualTo(1);
        assertThat(count(load("$S"), "read")).isZero();
        assertThat(rows("$S")).containsExactly("5", "3", "2", "1");
    }

    @Test
    void aFailingRowIsNamedToSupportButNotQuotedToViewers() {
        model(
                source("$IN", "NAME:char(20)"),
                store("$S", "write-optimized", "", "NAME:char(5)"),
                link("$IN", "$S", "", "package-size: 2"));
        stage("$IN", "NAME", "a", "b", "c", "much too long");

        JsonNode request = run("$S", "{}");

        assertThat(request.get("status").asString()).isEqualTo("red");
        assertThat(values(request.at("/messages/0")))
                .startsWith("E,2,2,rules.NAME,1,")
                .contains("'much too long'");
        assertThat(rows("$S")).isEmpty();
        assertThat(api(Role.VIEWER)
                        .get("/requests/" + request.get("id"))
                        .expect(200)
                        .text())
                .contains("rules.NAME")
                .doesNotContain("much too long");
    }

    @Test
    void aResumeKeepsTheWrittenPackagesOnlyIfNothingHasChanged() {
        model(
                source("$IN", "NAME:char(20)"),
                store("$S", "write-optimized", "", "NAME:char(5)"),
                link("$IN", "$S", "", "package-size: 1\nworkers: 1"));
        stage("$IN", "NAME", "a", "b", "too long");
        JsonNode red = run("$S", "{}");

        JsonNode again = post(red, "resume?wait=true", "{}").expect(200).json();
        assertThat(again.get("status").asString()).isEqualTo("red");
        assertThat(again.at("/packages/1/started")).isEqualTo(red.at("/packages/1/started"));

        model(store("$S", "write-optimized", "", "NAME:char(20)"));
        JsonNode green = assertGreen(post(red, "resume?wait=true", "{}").json());
        assertThat(green.at("/packages/1/started")).isNotEqualTo(red.at("/packages/1/started"));
        assertThat(rows("$S")).containsExactly("a", "b", "too long");
        post(red, "resume", "{}").expect(409);
        post(red, "cancel", "{}").expect(409);
    }

    @Test
    void aGroupWithoutARuleLeavesWhatAnotherGroupWrote() {
        model(
                source("$IN", "K:int A:int B:int"),
                store("$S", "standard", "K", "K:int X:int Y:int"),
                link("$IN", "$S", "groups: {ONE: {X: A}, TWO: {Y: B}}", ""));
        stage("$IN", "K,A,B", "1,5,6");
        assertThat(count(load("$S"), "generated")).isEqualTo(1);
        assertThat(rows("$S")).containsExactly("1,5,6");

        stage("$IN", "K,A,B", "1,0,7");
        load("$S");
        assertThat(rows("$S")).containsExactly("1,0,7");
    }

    @Test
    void masterDataIgnoresTheReversingImagesOfAChangeLog() {
        model(
                source("$IN", "K:int V:int RECORDMODE:char(1)"),
                store("$S", "standard", "K", "K:int V:int"),
                link("$IN", "$S"),
                store("$M", "master", "K", "K:int V:int"),
                link("$S", "$M"));
        for (String row : List.of("1,5,", "1,0,D")) {
            stage("$IN", "K,V,RECORDMODE", row);
            load("$S");
            load("$M");
        }

        assertThat(rows("$M")).containsExactly("1,5");
    }

    @Test
    void aCubeHoldsTheSameSumWhereAPackageAloneWouldOverflow() {
        model(source("$IN", "K:int V:dec(2,0)"), store("$S", "cube", "K", "K:int V:dec(2,0)"), link("$IN", "$S"));
        stage("$IN", "K,V", "1,90", "1,90", "1,-99");

        assertThat(count(load("$S"), "merged")).isEqualTo(1);
        assertThat(rows("$S")).containsExactly("1,81");
    }

    @Test
    void aCancelEndsAWriteThatWaitsForALock() throws SQLException {
        model(source("$IN", "K:int"), store("$S", "write-optimized", "", "K:int"), link("$IN", "$S"));
        stage("$IN", "K", "1");

        try (Gate writes = Gate.beforeWritesTo(database().address(), own("$S"))) {
            JsonNode request = post("/dtps/$S/loads", "{}").expect(202).json();
            writes.awaitArrival();

            assertThat(post(request, "cancel", "{}")
                            .expect(200)
                            .json()
                            .get("status")
                            .asString())
                    .isEqualTo("cancelled");
        }
    }

    @Test
    void theEventStreamEndsWithTheFinishedRequest() {
        model(source("$IN", "K:int"), store("$S", "write-optimized", "", "K:int"), link("$IN", "$S"));
        stage("$IN", "K", "1");
        JsonNode request = post("/dtps/$S/loads", "{}").expect(202).json();

        TestApi.Reply stream = api(Role.VIEWER)
                .get("/requests/" + request.get("id") + "/events")
                .expect(200);

        assertThat(stream.header("Content-Type")).startsWith("text/event-stream");
        assertThat(stream.text().strip().lines().toList())
                .last()
                .asString()
                .startsWith("data: {")
                .contains("\"status\":\"green\",\"millis\"");
    }

    @Test
    void settingsPastTheirLimitsAreRefusedBeforeARequestIsMade() {
        model(source("$IN", "K:int"), store("$S", "write-optimized", "", "K:int"), link("$IN", "$S"));

        for (String body :
                List.of("{'workers': 0}", "{'package-size': 99000000}", "{'buffering': 'on'}", "{'partition': 'A'}")) {
            post("/dtps/$S/loads", body).expect(422);
        }
        assertThat(get("/requests?dtp=$S")).isEmpty();
    }

    @Test
    void reversingImagesCountOnlyForTheSumsOfMasterData() {
        model(
                source("$DOC_IN", "K:int V:int RECORDMODE:char(1)"),
                store("$DOC", "standard", "K", "K:int V:int"),
                link("$DOC_IN", "$DOC"),
                store("$TOTALS", "master", "K", "K:int V:int TOTAL:int LOW:int"),
                link(
                        "$DOC",
                        "$TOTALS",
                        "rules: {TOTAL: {field: V, aggregation: sum}, LOW: {field: V, aggregation: min}}",
                        ""));
        List<String> states = new ArrayList<>();
        for (String row : List.of("1,10,", "1,15,", "1,0,D")) {
            stage("$DOC_IN", "K,V,RECORDMODE", row);
            load("$DOC");
            load("$TOTALS");
            states.addAll(rows("$TOTALS"));
        }

        assertThat(states).containsExactly("1,10,10,10", "1,15,15,15", "1,15,0,15");
    }

    @Test
    void aStoreCannotBeChangedFromTheMomentThatItsLoadIsAccepted() {
        model(
                source("$IN", "K:int"),
                store("$S", "standard", "K", "K:int"),
                link("$IN", "$S", "start: DO. ENDDO.", ""));
        stage("$IN", "K", "1");
        JsonNode request = post("/dtps/$S/loads", "{}").expect(202).json();
        String described = own(store("$S", "standard", "K", "K:int", "description: Sales"));

        assertThat(admin().putModel(described).expect(409).detail()).contains(own("$S"));

        post(request, "cancel", "{}").expect(200);
        admin().putModel(described).expect(200);
    }
}

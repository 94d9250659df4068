package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class ErrorStackTest extends WarehouseTest {

    @Autowired
    private RequestMonitor monitor;

    private void flow(String type, String dtp) {
        model(
                source("$IN", "DOC:char(2) V:char(9)"),
                store("$S", type, "DOC", "DOC:char(2) V:int"),
                link("$IN", "$S", "", "package-size: 1\n" + dtp));
    }

    private List<String> stack() {
        return get("/dtps/$S/errors")
                .valueStream()
                .map(entry -> values(entry.get("row")) + (entry.get("held").asBoolean() ? " held" : ""))
                .toList();
    }

    private TestApi.Reply correctFirst(String field, String text) {
        return admin().patch(own("/dtps/$S/errors/" + get("/dtps/$S/errors").at("/0/id")), Map.of(field, text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"semantic-key: [DOC]", ""})
    void laterRowsOfAFailedKeyWaitAndAreLoadedInTheirOrder(String semanticKey) {
        flow("standard", "errors: {handling: stack}\n" + semanticKey);
        stage("$IN", "DOC,V", "A,1", "A,two", "B,7", "A,3");
        assertThat(count(load("$S"), "errors")).isEqualTo(2);
        stage("$IN", "DOC,V", "A,4", "B,8");
        load("$S");
        assertThat(rows("$S")).containsExactly("A,1", "B,8");
        assertThat(stack()).containsExactly("A,two", "A,3 held", "A,4 held");

        load("$S", "{'errors': true}");
        assertThat(stack()).containsExactly("A,two", "A,3 held", "A,4 held");

        correctFirst("V", "2").expect(200);
        load("$S", "{'errors': true}");
        assertThat(rows("$S")).containsExactly("A,4", "B,8");
        assertThat(stack()).isEmpty();
    }

    @Test
    void aCubeHoldsNothingBack() {
        flow("cube", "errors: {handling: stack}\nsemantic-key: [DOC]");
        stage("$IN", "DOC,V", "A,x", "A,3");
        load("$S");

        assertThat(stack()).containsExactly("A,x");
        assertThat(rows("$S")).containsExactly("A,3");
    }

    @Test
    void pastTheLimitTheRequestIsRedAndStacksNothing() {
        flow("cube", "errors: {handling: stack, limit: 1}");
        stage("$IN", "DOC,V", "A,x", "B,1", "C,y");

        JsonNode request = run("$S", "{'workers': 1}");

        assertThat(request.get("status").asString()).isEqualTo("red");
        assertThat(monitor.whyStopped(request.get("id").asLong()).orElseThrow().text())
                .contains("More than 1 rows");
        assertThat(stack()).isEmpty();
        assertThat(rows("$S")).isEmpty();
    }

    @Test
    void aRollbackTakesTheReloadOfItsErrorsAlong() {
        flow("cube", "errors: {handling: stack}");
        stage("$IN", "DOC,V", "A,x", "A,3");
        JsonNode first = load("$S");
        correctFirst("V", "4").expect(200);
        JsonNode reload = load("$S", "{'errors': true}");

        post(reload, "rollback", "{}").expect(200);
        assertThat(stack()).containsExactly("A,4");
        reload = load("$S", "{'errors': true}");

        assertThat(post(first, "rollback", "{}").expect(409).detail()).contains("request " + reload.get("id"));
        post(first, "rollback", "{'cascade': true}").expect(200);
        assertThat(rows("$S")).isEmpty();
        assertThat(stack()).isEmpty();
    }

    @Test
    void aCorrectionMustFitTheSourceField() {
        flow("cube", "errors: {handling: stack}");
        stage("$IN", "DOC,V", "A,x");
        load("$S");

        assertThat(correctFirst("DOC", "long").expect(422).detail()).contains("allows 2");
        assertThat(correctFirst("DOK", "B").expect(422).detail()).contains("Did you mean DOC?");
        assertThat(stack()).containsExactly("A,x");
    }

    @Test
    void aRollbackTakesAlongLaterRowsOnTheStackSoThatSourceOrderHolds() {
        model(
                source("$LATE_IN", "K:int V:char(5)"),
                store("$LATE", "standard", "K", "K:int V:int"),
                link("$LATE_IN", "$LATE", "", "errors: {handling: stack}"));
        stage("$LATE_IN", "K,V", "1,10");
        JsonNode first = load("$LATE");
        stage("$LATE_IN", "K,V", "1,bad");
        load("$LATE");

        post(first, "rollback", "{}").expect(409);
        post(first, "rollback", "{'cascade': true}").expect(200);

        assertThat(count(load("$LATE"), "errors")).isEqualTo(1);
        assertThat(rows("$LATE")).containsExactly("1,10");
    }

    @Test
    void aRowCannotOvertakeTheStackOnceTheDtpStopsAtErrors() {
        model(
                source("$OFF_IN", "K:int V:char(5)"),
                store("$OFF", "standard", "K", "K:int V:int"),
                link("$OFF_IN", "$OFF", "", "errors: {handling: stack}"));
        stage("$OFF_IN", "K,V", "1,bad");
        load("$OFF");
        model(link("$OFF_IN", "$OFF"));
        stage("$OFF_IN", "K,V", "2,20");
        load("$OFF");
        stage("$OFF_IN", "K,V", "1,40");

        assertThat(run("$OFF", "{}").at("/messages/0/text").asString()).contains("error stack");
        assertThat(rows("$OFF")).containsExactly("2,20");
    }
}

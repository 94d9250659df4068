package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestSettings;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseTest;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class RunAgainTest extends WarehouseTest {
    @Autowired
    private RequestMonitor monitor;

    private void define(String dtp) {
        model(
                source("$IN", "K:int V:char(5)"),
                store("$S", "standard", "K", "K:int V:int", "partitions: {field: K, parts: {ONE: [1], REST: others}}"),
                link("$IN", "$S", "", dtp));
    }

    private TestApi.Reply runAgain(JsonNode request) {
        return post(request, "run-again?wait=true", "{}");
    }

    private RequestSettings settingsOf(JsonNode request) {
        return monitor.request(request.get("id").asLong()).settings();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'package-size': 1, 'workers': 3, 'buffering': 'off'}", "{'partition': 'ONE'}"})
    void itRepeatsTheKindAndTheSettings(String options) {
        define("mode: full");
        stage("$IN", "K,V", "1,10", "2,20");
        JsonNode first = load("$S", options);

        JsonNode again = assertGreen(runAgain(first).expect(200).json());

        assertThat(again.get("id")).isNotEqualTo(first.get("id"));
        assertThat(settingsOf(again)).isEqualTo(settingsOf(first));
        assertThat(again.get("rows")).isEqualTo(first.get("rows"));
    }

    @Test
    void aLoadOfTheStackReadsTheStackForAsLongAsItHasRows() {
        define("errors: {handling: stack}");
        stage("$IN", "K,V", "1,x");
        load("$S");
        JsonNode ofStack = load("$S", "{'errors': true}");
        admin().patch(own("/dtps/$S/errors/") + get("/dtps/$S/errors").at("/0/id"), Map.of("V", "10"));
        stage("$IN", "K,V", "2,20");

        assertGreen(runAgain(ofStack).expect(200).json());

        assertThat(rows("$S")).containsExactly("1,10");
        assertThat(runAgain(ofStack).expect(409).detail()).contains("the error stack is empty");
    }

    @Test
    void aRedRequestOfADeletedDtpCanOnlyBeGivenUp() {
        define("");
        stage("$IN", "K,V", "1,x");
        JsonNode red = run("$S", "{}");
        admin().delete(own("/model/dtp/$S")).expect(200);

        assertThat(runAgain(red).expect(409).detail()).contains("has been deleted");
        assertThat(post(red, "resume", "{}").expect(409).detail()).contains("has been deleted");
        post(red, "rollback", "{}").expect(200);
    }

    @Test
    void itIsRefusedWhereTheDtpWouldDoSomethingElse() {
        define("mode: full");
        JsonNode full = load("$S");
        JsonNode reload = load("$S", "{'partition': 'ONE'}");

        model(store("$S", "standard", "K", "K:int V:int"), link("$IN", "$S"));
        assertThat(runAgain(full).expect(409).detail()).contains("was a full load", "mode delta");
        assertThat(runAgain(reload).expect(409).detail()).contains("no longer has the partition ONE");

        model(store("$T", "cube", "K", "K:int V:int"), "{kind: transformation, name: $S, source: $IN, target: $T}");
        assertThat(runAgain(full).expect(409).detail()).contains(own("into $T"));

        admin().delete(own("/model/dtp/$S")).expect(200);
        assertThat(runAgain(full).expect(409).detail()).contains("has been deleted");
    }
}

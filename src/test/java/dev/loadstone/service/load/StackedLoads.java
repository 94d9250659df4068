package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** What the tests of the error stack's order share: a source {@code $IN}, and a store and DTP {@code $S}. */
abstract class StackedLoads extends WarehouseTest {
    static final String STACK = "errors: {handling: stack}\n";

    static String routine(String kind, String code) {
        return kind + ": |\n" + code.indent(2);
    }

    List<String> stack() {
        return get("/dtps/$S/errors")
                .valueStream()
                .map(entry -> values(entry.get("row")) + (entry.get("held").asBoolean() ? " held" : ""))
                .toList();
    }

    void correctFirst(String field, String text) {
        admin().patch(own("/dtps/$S/errors/" + get("/dtps/$S/errors").at("/0/id")), Map.of(field, text))
                .expect(200);
    }

    JsonNode loadStack() {
        return load("$S", "{'errors': true}");
    }

    String whyRed(String body) {
        JsonNode request = run("$S", body);
        assertThat(request.get("status").asString()).isEqualTo("red");
        return request.get("messages").toString();
    }
}

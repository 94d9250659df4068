package dev.loadstone.platform.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AuditTrailTest extends WarehouseTest {

    @Test
    void whatWasDoneIsRecordedAndOutlivesARollbackButWhatWasRefusedIsNot() {
        model(
                source("$IN", "V:char(3)"),
                store("$S", "write-optimized", "", "V:int"),
                link("$IN", "$S", "", "errors: {handling: stack}"));
        stage("$IN", "V", "x", "1");
        JsonNode request = load("$S");
        admin().patch(own("/dtps/$S/errors/" + get("/dtps/$S/errors").at("/0/id")), Map.of("V", "2"))
                .expect(200);
        post(request, "rollback", "{}").expect(200);
        post(request, "rollback", "{}").expect(409);

        JsonNode trail = get("/audit?search=$");

        assertThat(trail.findValuesAsString("action"))
                .containsExactly(
                        "roll-back",
                        "correct-row",
                        "load",
                        "stage-file",
                        "activate",
                        "activate",
                        "activate",
                        "activate");
        assertThat(trail.findValuesAsString("user")).containsOnly("admin");
        assertThat(trail.at("/1/detail").asString()).contains("V from 'x' to '2'");
    }
}

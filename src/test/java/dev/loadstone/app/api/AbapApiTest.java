package dev.loadstone.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AbapApiTest extends WarehouseTest {
    private TestApi.Reply send(String action, String code) {
        return admin().send("POST", "/abap/" + action, "text/plain", own(code));
    }

    @Test
    void aSnippetReadsTheStores() {
        model(source("$IN", "K:int V:char(5)"), store("$OUT", "standard", "K", "K:int V:char(5)"), link("$IN", "$OUT"));
        stage("$IN", "K,V", "1,eins", "2,zwölf");
        load("$OUT");
        assertThat(send("run", "SELECT SINGLE v FROM /bic/a$OUT00 WHERE k = 2 INTO @DATA(v). WRITE v.")
                        .expect(200)
                        .json()
                        .get("output")
                        .asString())
                .isEqualTo("zwölf\n");
    }

    @Test
    void aFaultySnippetIsRefusedWithAllItsLines() {
        assertThat(send("run", "WRITE a.\n\nWRITE 'b' 'c'.")
                        .expect(422)
                        .json()
                        .get("problems")
                        .findValuesAsString("line"))
                .containsExactly("1", "3");
    }

    @Test
    void codeThatIsTooLargeIsRefused() {
        assertThat(send("run", " ".repeat(1_000_001)).expect(422).detail()).contains("1,000,000");
    }

    @Test
    void theCheckNamesEachKindOfProblem() {
        JsonNode problems = send("check", "SELECT * FROM /bic/aznone00 INTO TABLE @DATA(rows).\nCOMMIT WORK.\nCLEAR.")
                .expect(200)
                .json()
                .get("problems");
        assertThat(problems.findValuesAsString("kind")).containsExactly("unknown-name", "unsupported", "syntax");
        assertThat(problems.findValuesAsString("code")).isEqualTo(problems.findValuesAsString("kind"));
    }
}

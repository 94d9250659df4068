package dev.loadstone.service.load.errors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.ChangeForecast;
import dev.loadstone.service.request.StoredJson;
import dev.loadstone.testing.WarehouseTest;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class StackEditsTest extends WarehouseTest {
    @BeforeEach
    void stackThreeRows() {
        model(
                source("$IN", "DOC:char(9) V:char(9)"),
                store("$S", "cube", "DOC", "DOC:char(9) V:int"),
                link("$IN", "$S", "", "errors: {handling: stack}"));
        stage("$IN", "DOC,V", "Äpfel,x", "50%,y", "Nuss,z");
        load("$S");
    }

    private String firstRow() {
        return own("/dtps/$S/errors/") + get("/dtps/$S/errors").at("/0/id");
    }

    private List<String> found(String search) {
        return get("/dtps/$S/errors?search=" + URLEncoder.encode(search, StandardCharsets.UTF_8))
                .valueStream()
                .map(entry -> entry.at("/row/DOC").asString())
                .toList();
    }

    @Test
    void anEditOfAnOlderVersionIsRefusedAndNamesTheOtherUser() {
        String row = firstRow();
        JsonNode corrected = api(Role.SUPPORT)
                .patch(row + "?version=1", Map.of("V", "5"))
                .expect(200)
                .json();
        assertThat(corrected.get("version").asInt()).isEqualTo(2);
        assertThat(values(corrected.at("/corrections/0"))).startsWith("V,x,5,support,");

        assertThat(admin().patch(row + "?version=1", Map.of("V", "6"))
                        .expect(409)
                        .detail())
                .contains("support changed V from 'x' to '5'");
        admin().delete(row + "?version=1").expect(409);
        assertThat(get("/dtps/$S/errors").at("/0/row/V").asString()).isEqualTo("5");

        admin().patch(row, Map.of("V", "6")).expect(200);
        admin().delete(row + "?version=3").expect(204);
        assertThat(api(Role.SUPPORT)
                        .patch(row + "?version=2", Map.of("V", "7"))
                        .expect(409)
                        .detail())
                .contains("admin discarded it");
        admin().patch(row, Map.of("V", "7")).expect(404);
    }

    @Test
    void aRowThatFailsAgainKeepsItsCorrections() {
        String row = firstRow();
        admin().patch(row, Map.of("V", "five")).expect(200);
        JsonNode load = load("$S", "{'errors': true}");

        assertThat(admin().delete(row + "?version=2").expect(409).detail()).contains("request " + load.get("id"));
        JsonNode again = get("/dtps/$S/errors").get(0);
        assertThat(again.get("version").asInt()).isOne();
        assertThat(again.at("/corrections/0/old").asString()).isEqualTo("x");
    }

    @Test
    void theSearchFindsValuesMessagesAndCorrectedValuesButNoFieldNames() {
        assertThat(found("äPF")).containsExactly("Äpfel");
        assertThat(found("%")).containsExactly("50%");
        assertThat(found("'y'")).containsExactly("50%");
        assertThat(found("DOC")).isEmpty();
        assertThat(found(" ")).hasSize(3);

        admin().patch(firstRow(), Map.of("DOC", "Birnen")).expect(200);

        assertThat(found("birn")).containsExactly("Birnen");
        assertThat(found("Äpfel")).containsExactly("Birnen");
        admin().get(own("/dtps/$S/errors?search=%00")).expect(400);
    }

    @Test
    void aNulFromAForeignTableDoesNotBreakTheSearch() {
        database()
                .inTransaction(connection -> Jdbc.update(
                        connection,
                        "UPDATE loadstone.error_row SET content = ?::json WHERE dtp = ? AND record = 3",
                        StoredJson.write(Map.of("DOC", "Nuss", "V", "a\0b")),
                        own("$S")));

        assertThat(found("nuss")).containsExactly("Nuss");
    }

    @Test
    void anEditDoesNotWaitForARollbackThatIsUnderWay() throws SQLException {
        long request = get("/dtps/$S/errors").at("/0/request").asLong();
        try (Connection rollback = database().open()) {
            rollback.setAutoCommit(false);
            StackEffect.lock(rollback, List.of(request));

            assertThat(admin().patch(firstRow(), Map.of("V", "5")).expect(409).detail())
                    .contains("A rollback or deletion that is under way");
            rollback.rollback();
        }
        admin().patch(firstRow(), Map.of("V", "5")).expect(200);
    }

    @Test
    void aFieldThatAStoreHasGainedIsInitialButOneOfAnotherStoreIsUnknown() {
        String stacks = "errors: {handling: stack}";
        String failing = "rules: {V: {formula: 1 / V}, W: {constant: 0}}";
        stage("$IN", "DOC,V", "zero,0");
        load("$S");
        model(store("$T", "cube", "DOC", "DOC:char(9) V:int W:int"), link("$S", "$T", failing, stacks));
        load("$T");

        model(store("$S", "cube", "DOC", "DOC:char(9) V:int W:int"), link("$S", "$T", "rules: {V: W}", stacks));
        post(load("$T", "{'errors': true}"), "rollback", "{}").expect(200);

        model(store("$U", "cube", "DOC", "DOC:char(9) V:int W:int"), link("$U", "$T", failing, stacks));
        load("$T", "{'errors': true}");
        model(link("$U", "$T", "rules: {V: W}", stacks));
        assertRed(run("$T", "{'errors': true}"), "W has no value in 1 row");
    }

    @Test
    void rowsThatLackAUsedFieldAreAnnouncedAndWaitForItsValue(@Autowired ChangeForecast forecast) {
        String wider = source("$IN", "DOC:char(9) V:char(9) W:int");
        assertThat(forecast.of(ModelYaml.read(own(wider))).consequences())
                .singleElement()
                .asString()
                .contains("holds 3 rows", "no value for W");
        assertThat(forecast.of(ModelYaml.read(own(source("$IN", "V:char(9)")))).consequences())
                .anyMatch(sentence -> sentence.contains("Their values of DOC will not be loaded"));
        model(wider);
        load("$S", "{'errors': true}");
        model(link("$IN", "$S", "rules: {V: W}", "errors: {handling: stack}"));

        assertRed(run("$S", "{'errors': true}"), "W has no value in 3 rows");

        get("/dtps/$S/errors")
                .forEach(entry -> admin().patch(own("/dtps/$S/errors/") + entry.get("id"), Map.of("W", "2", "V", ""))
                        .expect(200));
        load("$S", "{'errors': true}");
        assertThat(rows("$S")).contains("Äpfel,2");
    }
}

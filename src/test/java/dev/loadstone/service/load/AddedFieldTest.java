package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseTest;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** A file source gains the field NET_VALUE after a file was staged. */
class AddedFieldTest extends WarehouseTest {
    private static final String WIDER = "K:int V:int NET_VALUE:int";
    private static final String FILE = "K,V,Net value\n1,5,7";

    @BeforeEach
    void defineACubeWithoutTheField() {
        model(source("$IN", "K:int V:int"), store("$S", "cube", "K", "K:int V:int"), link("$IN", "$S"));
    }

    private TestApi.Reply upload(String content) {
        return admin().send("POST", own("/sources/$IN/files?name=again.csv"), "application/octet-stream", content);
    }

    private void addFieldToBoth() {
        model(source("$IN", WIDER), store("$S", "cube", "K", WIDER), link("$IN", "$S"));
    }

    private void deleteFirstFile() {
        admin().delete(own("/sources/$IN/files/") + get("/sources/$IN/files").at("/0/id"))
                .expect(204);
    }

    @Test
    void aFileThatHadTheColumnMustBeStagedAgain() {
        stage("$IN", FILE);
        addFieldToBoth();
        assertRed(run("$S", "{}"), "NET_VALUE", "rows.csv", "stage it again");

        deleteFirstFile();
        stage("$IN", FILE);
        load("$S");
        assertThat(rows("$S")).containsExactly("1,5,7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules: {V: NET_VALUE}                                        |
            rules: {V: {formula: V + NET_VALUE}}                         |
            start: DELETE SOURCE_PACKAGE WHERE net_value = 0.            |
            lookups: {L: {store: $S, match: {K: NET_VALUE}, on-miss: skip}} |
            description: none                                            | filter: {NET_VALUE: [7]}
            """)
    void everyUseOfTheFieldIsRefused(String logic, String dtp) {
        stage("$IN", FILE);
        model(source("$IN", WIDER), link("$IN", "$S", logic, dtp == null ? "" : dtp));

        assertRed(run("$S", "{}"), "NET_VALUE", "stage it again");
    }

    @Test
    void aLoadThatDoesNotUseTheFieldGoesOn() {
        stage("$IN", FILE);
        model(source("$IN", WIDER));

        load("$S");
        assertThat(rows("$S")).containsExactly("1,5");
    }

    @Test
    void theFieldIsInitialIfTheFileHadNoSuchColumn() {
        stage("$IN", "K,V,OTHER", "1,5,7");
        addFieldToBoth();

        load("$S");
        assertThat(rows("$S")).containsExactly("1,5,0");
    }

    @Test
    void aFileWhoseHeaderWasNotKeptLoadsWithAWarning() {
        stage("$IN", FILE);
        database()
                .inTransaction(connection -> Jdbc.update(
                        connection,
                        "UPDATE loadstone.staged_file SET column_names = NULL WHERE source = ?",
                        own("$IN").toUpperCase(Locale.ROOT)));
        addFieldToBoth();

        JsonNode request = load("$S");
        assertThat(request.get("messages").toString()).contains("If the file had that column");
    }

    @Test
    void aLoadedFileIsStillRecognizedAndCanBeRolledBackAndStagedAgain() {
        stage("$IN", FILE);
        JsonNode first = load("$S");
        addFieldToBoth();
        assertThat(upload(FILE).expect(422).detail()).contains("rows.csv", "twice");
        deleteFirstFile();
        upload(FILE).expect(422);

        post(first, "rollback", "{'accept-loss': true}").expect(200);
        upload(FILE).expect(201);
        upload("K,V,NET_VALUE\n2,5,7").expect(201);
        load("$S");
        assertThat(rows("$S")).containsExactly("1,5,7", "2,5,7");
    }

    @Test
    void aFileThatTheFormerFieldsCannotReadIsAnotherFile() {
        stage("$IN", FILE);
        model(source("$IN", "K:int V:int8"));

        upload("K,V\n1,5000000000").expect(201);
        upload("K,V\n1,5").expect(422);
    }
}

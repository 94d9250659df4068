package dev.loadstone.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class NamespaceApiTest extends WarehouseTest {
    private String send(String method, String path, String body) {
        return admin().send(method, own(path), "text/plain", own(body)).json().toString();
    }

    @Test
    void objectsAndFieldsInANamespaceAreLoadedReadAndAddressed() {
        assertThat(send("PUT", "/model", """
                {kind: source, name: /CPMB/$IN, file: {}, fields: {/CPMB/ACCOUNT: char(4), A: int, B: int, /X/N: int}}
                ---
                {kind: store, name: /CPMB/$OUT, type: master, key: [/CPMB/ACCOUNT],
                 fields: {/CPMB/ACCOUNT: char(4), /X/N: int, /X/TEXT: char(4)}}
                ---
                kind: transformation
                name: /CPMB/$OUT
                source: /CPMB/$IN
                target: /CPMB/$OUT
                rules:
                  /X/N: {formula: "A/B/B + /X/N / /X/N"}
                  /X/TEXT: {routine: "DATA text TYPE /b28/oiaccount. text = source_fields-/b28/s_account. RESULT = text."}
                ---
                {kind: dtp, name: /CPMB/$OUT, transformation: /CPMB/$OUT}""")).contains("changed");
        send("POST", "/sources/~CPMB~$IN/files?name=a.csv", "/CPMB/ACCOUNT,A,B,/X/N\nA1,8,2,5\n");

        assertThat(admin().send("POST", own("/dtps/~CPMB~$OUT/loads?wait=true"), "application/json", "{}")
                        .json()
                        .toString())
                .contains("green");
        assertThat(send("GET", "/stores/~CPMB~$OUT/rows", ""))
                .isEqualTo("[{\"/CPMB/ACCOUNT\":\"A1\",\"/X/N\":\"3\",\"/X/TEXT\":\"A1\"}]");
        assertThat(send("POST", "/abap/run", """
                SELECT SINGLE /x/n FROM /b28/p$OUT WHERE /b28/s_account = 'A1' INTO @DATA(a).
                SELECT SINGLE /x/text FROM /cpmb/$OUT INTO @DATA(b).
                WRITE |{ a }{ b }|.""")).contains("3A1");

        rename("{'field': '/X/TEXT', 'to': 'PLAIN'}");
        rename("{'field': '/X/N', 'to': '/Y/M'}");
        assertThat(rename("{'to': '/Y/$NEW'}"))
                .contains(own("becomes bw.\"/y/$new\"").toLowerCase(Locale.ROOT));
        assertThat(get("/stores/~Y~$NEW/rows").toString())
                .isEqualTo("[{\"/CPMB/ACCOUNT\":\"A1\",\"/Y/M\":\"3\",\"PLAIN\":\"A1\"}]");
    }

    /** Returns the preview's notices. */
    private String rename(String body) {
        String path = "/model/store/~CPMB~$OUT/rename";
        JsonNode preview = post(path + "-preview", body).expect(200).json();
        post(path, body.replace("}", ", 'token': '" + preview.get("token").asString() + "'}"))
                .expect(200);
        return preview.get("notices").valueStream().map(JsonNode::asString).collect(Collectors.joining(" "));
    }
}

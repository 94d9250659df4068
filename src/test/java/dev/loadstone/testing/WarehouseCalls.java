package dev.loadstone.testing;

import java.util.List;
import tools.jackson.databind.JsonNode;

/** Models and loads through the API of any server. */
public interface WarehouseCalls {

    TestApi admin();

    /** The text with the test's own prefix in place of each {@code $}. */
    String own(String text);

    default void model(String... documents) {
        admin().putModel(own(String.join("\n---\n", documents))).expect(200);
    }

    default void stage(String source, String... lines) {
        admin().send(
                        "POST",
                        own("/sources/" + source + "/files?name=rows.csv"),
                        "application/octet-stream",
                        String.join("\n", lines))
                .expect(201);
    }

    /** Runs the DTP to its end, green or not. The body is JSON with single quotes. */
    default JsonNode run(String dtp, String body) {
        return post("/dtps/" + dtp + "/loads?wait=true", body).expect(200).json();
    }

    default JsonNode load(String dtp) {
        return load(dtp, "{}");
    }

    /** Runs the DTP, which must end green with counts that add up. */
    default JsonNode load(String dtp, String body) {
        return WarehouseTest.assertGreen(run(dtp, body));
    }

    default TestApi.Reply post(String path, String body) {
        return admin().post(own(path), own(body).replace('\'', '"'));
    }

    default TestApi.Reply post(JsonNode request, String action, String body) {
        return post("/requests/" + request.get("id") + "/" + action, body);
    }

    default JsonNode get(String path) {
        return admin().get(own(path)).expect(200).json();
    }

    /** Each row as its values, joined by commas. */
    default List<String> rows(String store) {
        return get("/stores/" + store + "/rows")
                .valueStream()
                .map(WarehouseTest::values)
                .toList();
    }
}

package dev.loadstone.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.loadstone.security.Role;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Drives loads through the API. In names, paths and YAML, {@code $} stands for a prefix of this test's own. */
public abstract class WarehouseTest extends ApplicationTest {
    private final String prefix = unique("");

    protected final String own(String text) {
        return text.replace("$", prefix);
    }

    protected final TestApi admin() {
        return api(Role.ADMIN);
    }

    protected final void model(String... documents) {
        admin().putModel(own(String.join("\n---\n", documents))).expect(200);
    }

    /** Fields are written {@code K:int NAME:char(5)}. */
    protected static String source(String name, String fields) {
        return "kind: source\nname: %s\nfile: {}\nfields: %s".formatted(name, fields(fields));
    }

    protected static String store(String name, String type, String key, String fields, String... more) {
        return "kind: store\nname: %s\ntype: %s\nkey: [%s]\nfields: %s\n%s"
                .formatted(name, type, key, fields(fields), String.join("\n", more));
    }

    /** A transformation and a DTP, both named after the target. */
    protected static String link(String source, String target, String transformation, String dtp) {
        return """
                kind: transformation
                name: %2$s
                source: %1$s
                target: %2$s
                %3$s
                ---
                kind: dtp
                name: %2$s
                transformation: %2$s
                %4$s""".formatted(source, target, transformation, dtp);
    }

    protected static String link(String source, String target) {
        return link(source, target, "", "");
    }

    private static String fields(String text) {
        return Arrays.stream(text.split(" "))
                .map(field -> field.replace(":", ": \"") + '"')
                .collect(Collectors.joining(", ", "{", "}"));
    }

    protected final void stage(String source, String... lines) {
        admin().send(
                        "POST",
                        own("/sources/" + source + "/files?name=rows.csv"),
                        "application/octet-stream",
                        String.join("\n", lines))
                .expect(201);
    }

    /** Runs the DTP to its end, green or not. The body is JSON with single quotes. */
    protected final JsonNode run(String dtp, String body) {
        return post("/dtps/" + dtp + "/loads?wait=true", body).expect(200).json();
    }

    protected final JsonNode load(String dtp) {
        return load(dtp, "{}");
    }

    /** Runs the DTP, which must end green with counts that add up. */
    protected final JsonNode load(String dtp, String body) {
        return assertGreen(run(dtp, body));
    }

    protected static JsonNode assertGreen(JsonNode request) {
        assertThat(request.get("status").asText())
                .as(request.get("messages").toString())
                .isEqualTo("green");
        assertThat(count(request, "read")
                        - count(request, "filtered")
                        - count(request, "errors")
                        - count(request, "merged")
                        + count(request, "generated"))
                .as(request.get("rows").toString())
                .isEqualTo(count(request, "written"));
        return request;
    }

    protected static long count(JsonNode request, String figure) {
        return request.get("rows").get(figure).asLong();
    }

    protected final TestApi.Reply post(String path, String body) {
        return admin().post(own(path), own(body).replace('\'', '"'));
    }

    protected final TestApi.Reply post(JsonNode request, String action, String body) {
        return post("/requests/" + request.get("id") + "/" + action, body);
    }

    protected final JsonNode get(String path) {
        return admin().get(own(path)).expect(200).json();
    }

    /** Each row as its values, joined by commas. */
    protected final List<String> rows(String store) {
        return get("/stores/" + store + "/rows")
                .valueStream()
                .map(WarehouseTest::values)
                .toList();
    }

    protected static String values(JsonNode row) {
        return row.valueStream().map(JsonNode::asText).collect(Collectors.joining(","));
    }
}

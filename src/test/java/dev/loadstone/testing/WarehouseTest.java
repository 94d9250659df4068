package dev.loadstone.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Catalog;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Drives loads through the API. In names, paths and YAML, {@code $} stands for a prefix of this test's own. */
public abstract class WarehouseTest extends ApplicationTest implements WarehouseCalls {
    private final String prefix = unique("");

    @Override
    public final String own(String text) {
        return text.replace("$", prefix);
    }

    @Override
    public final TestApi admin() {
        return api(Role.ADMIN);
    }

    /** Code that computes the name of a table or type may mean any store, so it would stop later tests' renames. */
    protected final void deleteOwnFlows(Catalog catalog) {
        for (ObjectKind kind : List.of(ObjectKind.CHAIN, ObjectKind.DTP, ObjectKind.TRANSFORMATION)) {
            catalog.model().all().stream()
                    .filter(object ->
                            object.kind() == kind && object.name().id().startsWith(prefix))
                    .forEach(object -> admin().delete("/model/" + Words.of(kind) + "/" + object.name())
                            .expect(200));
        }
    }

    /** Fields are written {@code K:int NAME:char(5)}. */
    public static String source(String name, String fields) {
        return "kind: source\nname: %s\nfile: {}\nfields: %s".formatted(name, fields(fields));
    }

    public static String store(String name, String type, String key, String fields, String... more) {
        return "kind: store\nname: %s\ntype: %s\nkey: [%s]\nfields: %s\n%s"
                .formatted(name, type, key, fields(fields), String.join("\n", more));
    }

    /** A transformation and a DTP, both named after the target. */
    public static String link(String source, String target, String transformation, String dtp) {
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

    public static String link(String source, String target) {
        return link(source, target, "", "");
    }

    private static String fields(String text) {
        return Arrays.stream(text.split(" "))
                .map(field -> field.replace(":", ": \"") + '"')
                .collect(Collectors.joining(", ", "{", "}"));
    }

    public static JsonNode assertGreen(JsonNode request) {
        assertThat(request.get("status").asString())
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

    public final void assertRed(JsonNode request, String... words) {
        assertThat(request.get("status").asString()).isEqualTo("red");
        assertThat(request.get("messages").toString())
                .contains(Arrays.stream(words).map(this::own).toList());
    }

    public static long count(JsonNode request, String figure) {
        return request.get("rows").get(figure).asLong();
    }

    public static String values(JsonNode row) {
        return row.valueStream().map(value -> value.asString("")).collect(Collectors.joining(","));
    }
}

package dev.loadstone.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.ApplicationTest;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ModelApiTest extends ApplicationTest {
    private static final String FLOW = """
            {kind: source, name: $IN, file: {}, fields: {A: int, B: char(4)}}
            ---
            {kind: store, name: $OUT, type: write-optimized, fields: {A: int, B: char(4)}}
            ---
            {kind: transformation, name: $OUT, source: $IN, target: $OUT, rules: {B: {constant: 0010}}}
            """;

    private final String prefix = unique("");

    private String own(String text) {
        return text.replace("$", prefix);
    }

    private List<String> put(String yaml) {
        JsonNode changed =
                api(Role.MODELER).putModel(own(yaml)).expect(200).json().path("changed");
        return changed.valueStream()
                .map(name -> name.asString().replace(prefix, "$"))
                .toList();
    }

    private String export(String names) {
        return api(Role.SUPPORT).get(own("/model?names=" + names)).expect(200).text();
    }

    @Test
    void anExportSpellsOutProposedRulesAndImportsAsNoChange() {
        assertThat(put(FLOW)).containsExactly("$IN", "$OUT");
        String exported = export("$OUT,$IN");

        assertThat(exported).contains("rules:\n  A: A\n  B: {constant: \"0010\"}\n");
        assertThat(put(exported)).isEmpty();
        assertThat(put(FLOW)).isEmpty();
        assertThat(export("$IN,$OUT")).isEqualTo(exported);
    }

    @Test
    void aFaultAnywhereActivatesNothing() {
        JsonNode refusal = api(Role.MODELER)
                .putModel(own(FLOW.replace("{constant: 0010}", "NOSUCH")))
                .expect(422)
                .json();

        assertThat(refusal.path("problems").findValuesAsString("where")).containsExactly("rules.B");
        assertThat(refusal.at("/problems/0").propertyNames())
                .containsExactly("object", "where", "line", "column", "message", "code");
        assertThat(refusal.at("/problems/0/code").asString()).isEqualTo("unknown-name");
        api(Role.SUPPORT).get(own("/model?names=$IN")).expect(404);
    }

    @Test
    void aChangeThatTheTablesRefuseActivatesNothing() throws SQLException {
        put(FLOW);
        String before = export("$IN,$OUT");
        Name store = Name.of(own("$OUT"));
        try (Connection load = database().open();
                StoreLocks ignored =
                        StoreLocks.share(load, Model.EMPTY.with(ModelYaml.read(before)), List.of(store), "a load")) {
            api(Role.MODELER).putModel(own(FLOW.replace("char(4)", "char(9)"))).expect(409);
        }
        assertThat(export("$IN,$OUT")).isEqualTo(before);
        assertThat(database().number("SELECT count(*) FROM loadstone.model_version WHERE name = '" + own("$IN") + "'"))
                .isOne();
        assertThat(database().number("SELECT count(b) FROM bw." + store.lowerCase()))
                .isZero();
    }

    @Test
    void overlappingPartsAreRefused() {
        String store =
                "{kind: store, name: $S, type: cube, key: [A], fields: {A: int}, partitions: {field: A, parts: {P: [{to: 5}], Q: [5]}}}";
        assertThat(api(Role.MODELER).putModel(own(store)).expect(422).detail()).contains("overlap");
    }

    @Test
    void anObjectIsDeletedOnlyWhenNothingUsesIt() {
        put(FLOW);
        assertThat(api(Role.MODELER)
                        .delete(own("/model/source/$IN"))
                        .expect(409)
                        .detail())
                .contains(own("transformation $OUT"));

        api(Role.MODELER).delete(own("/model/transformation/$OUT")).expect(200);
        api(Role.SUPPORT).delete(own("/model/source/$IN")).expect(403);
        api(Role.MODELER).delete(own("/model/source/$IN")).expect(200);
        api(Role.MODELER).delete(own("/model/source/$IN")).expect(404);
    }

    @Test
    void aDeletedObjectLeavesNothingToItsNamesake() {
        String dtp = "{kind: dtp, name: $D, transformation: $OUT}";
        put(FLOW + "---\n" + dtp);
        api(Role.SUPPORT)
                .send("POST", own("/sources/$IN/files?name=a.csv"), "text/csv", "A,B\n1,x\n")
                .expect(201);
        assertThat(rowsLoaded()).isOne();

        api(Role.MODELER).delete(own("/model/dtp/$D")).expect(200);
        put(dtp.replace("}", ", repeat: add}"));
        assertThat(rowsLoaded()).as("the new DTP's first delta").isOne();

        Stream.of("dtp/$D", "transformation/$OUT", "store/$OUT", "source/$IN")
                .forEach(object ->
                        api(Role.MODELER).delete(own("/model/" + object)).expect(200));
        put(FLOW + "---\n" + dtp);
        assertThat(rowsLoaded()).isZero();
        assertThat(api(Role.SUPPORT).get(own("/stores/$OUT/rows")).expect(200).json())
                .isEmpty();
    }

    private int rowsLoaded() {
        return api(Role.SUPPORT)
                .post(own("/dtps/$D/loads?wait=true"), "{}")
                .expect(200)
                .json()
                .at("/rows/read")
                .asInt(-1);
    }

    @Test
    void connectionsAreForAdminsButModelersMayUseThem() {
        String connection = own("{kind: connection, name: $ERP, url: 'jdbc:postgresql://127.0.0.1/hidden'}");
        api(Role.MODELER).putModel(connection).expect(403);
        api(Role.ADMIN).putModel(connection).expect(200);

        assertThat(put("{kind: source, name: $IN, table: {connection: $ERP, name: t}, fields: {A: int}}"))
                .hasSize(1);
        assertThat(api(Role.MODELER).get("/model").expect(200).text())
                .contains(own("$IN"))
                .doesNotContain("hidden");
        api(Role.MODELER).get(own("/model?names=$ERP")).expect(403);
        assertThat(api(Role.ADMIN).get("/model").text()).contains("hidden");
        api(Role.VIEWER).get("/model").expect(403);
    }

    @Test
    void textTravelsAsUtf8AndNothingElse() {
        String library = "{kind: library, name: $LIB, description: Größe 😀}";
        byte[] latin = own(library).getBytes(StandardCharsets.ISO_8859_1);
        assertThat(api(Role.MODELER)
                        .send("PUT", "/model", "application/yaml", latin)
                        .expect(422)
                        .detail())
                .contains("UTF-8");
        api(Role.MODELER).putModel("# nothing").expect(422);

        put(library);
        assertThat(export("$LIB")).contains("Größe 😀");
    }
}

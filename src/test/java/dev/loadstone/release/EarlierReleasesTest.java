package dev.loadstone.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.rename.RenamingCalls;
import dev.loadstone.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/**
 * Holds this release to what each earlier one offered and stored. If it fails, mend the product or add a migration:
 * a released fixture never changes. Its database holds the checksums of the released migrations, so it does not open
 * once one of them is edited. An answer that was wrong is listed in {@link Corrections}.
 */
class EarlierReleasesTest {
    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.loadstone.release.Fixture#all")
    void whatItStoredOpensAndGoesOnAndWhatItOfferedStays(Fixture release, @TempDir Path home) throws Exception {
        try (TestDatabase database = TestDatabase.empty();
                Connection legacy = SourceSystems.openLegacy()) {
            release.restore(database, home);
            // However old the fixture is, no appointment may come between the lines of its transcript.
            database.execute("UPDATE loadstone.scheduled_task SET execution_time = now() + interval '1 day'");
            try (Installation site = new Installation(database, home)) {
                SourceSystems.typeErpPassword(site);

                assertThat(new Offers(site).withdrawnFrom(Files.readAllLines(release.offers())))
                        .as("withdrawn offers")
                        .isEmpty();
                assertTheExportImportsUnchanged(release, site);
                List<Exchange> transcript = Corrections.applyTo(release);
                for (int index = 0; index < transcript.size(); index++) {
                    Exchange exchange = transcript.get(index);
                    assertThat(exchange.differencesIn(site))
                            .as("line %d: %s", index + 1, exchange.action())
                            .isEmpty();
                }
                renameEverythingAndBack(site);
                assertTheScheduleFires(site);
                assertNothingThatItLoadedCountsTwice(site);
            }
        }
    }

    private static void assertTheExportImportsUnchanged(Fixture release, Installation site) throws IOException {
        String export = SourceSystems.withLiveUrl(Files.readString(release.export()), site.database());

        assertThat(site.bean(Catalog.class).checker().check(Model.EMPTY, ModelYaml.parse(export)))
                .as("problems on a new system")
                .isEmpty();
        assertThat(site.admin().putModel(export).expect(200).json().get("changed"))
                .isEmpty();
        assertThat(site.admin().get("/model").text()).isEqualTo(export);
    }

    private static void assertNothingThatItLoadedCountsTwice(Installation site) {
        site.admin()
                .send(
                        "POST",
                        "/sources/STOCK_FILE/files",
                        "application/octet-stream",
                        "PLANT,MATERIAL,QTY\nA,1,10\nB,1,4")
                .expect(422);
        List.of("STOCK", "ITEMS", "DOUBLES", "REVENUE").forEach(transformation -> {
            site.model("{kind: dtp, name: AGAIN, mode: full, transformation: " + transformation + "}");
            long recorded = site.get("/requests?status=green&dtp=" + transformation).findValues("id").stream()
                    .mapToLong(JsonNode::asLong)
                    .min()
                    .orElseThrow();
            assertThat(site.run("AGAIN", "{}").get("messages").toString())
                    .contains("request " + recorded + " of " + transformation, "twice");
        });
    }

    /** A rename reads all that is stored under a name. Only code that matches fields by their names may refuse it. */
    private static void renameEverythingAndBack(Installation site) {
        RenamingCalls calls = new RenamingCalls(site);
        Model model = site.bean(Catalog.class).model();
        for (Definition object : model.all()) {
            String kind = Words.of(object.kind()) + "/";
            calls.rename(kind + object.name().id(), "RENAMED");
            List<Field> fields = object.kind().sharesNamespaceWith(ObjectKind.STORE)
                    ? model.extractedFields(object.name()).orElseThrow()
                    : List.of();
            for (Name field : Field.names(fields).stream().limit(1).toList()) {
                JsonNode preview = calls.preview(kind + "RENAMED." + field.id(), "Z");
                assertThat(preview.get("problems").findValuesAsString("message"))
                        .allMatch(message -> message.contains("MOVE-CORRESPONDING"));
                if (preview.get("problems").isEmpty()) {
                    calls.apply(kind + "RENAMED." + field.id(), "Z", preview).expect(200);
                    calls.rename(kind + "RENAMED.Z", field.toString());
                }
            }
            calls.rename(kind + "RENAMED", object.name().toString());
        }
    }

    private static void assertTheScheduleFires(Installation site) {
        site.database().execute("UPDATE loadstone.scheduled_task SET execution_time = now() WHERE task_name = 'run'");

        String status = Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .until(
                        () -> site.get("/chains/NIGHTLY/runs").get(0),
                        run -> run.hasNonNull("scheduled-for")
                                && !run.get("status").asString().equals("running"))
                .get("status")
                .asString();
        assertThat(status).isEqualTo("green");
    }
}

package dev.loadstone.service.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.check.ObjectCheck;
import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

/** An object that an earlier release accepted, and this one refuses, blocks its own loads and nothing else. */
class InheritedProblemsTest extends WarehouseTest {
    private static final String FIELDS = "K:int T:char(10)";

    @Autowired
    private Catalog catalog;

    @Autowired
    private VersionRepository versions;

    @Autowired
    private ObjectProvider<ObjectCheck> checks;

    @BeforeEach
    void openWhatAnEarlierReleaseStored() {
        activateSoundObjects();
        storeInstead("$FILTERED", "K: [\"1\"]", "K: [{}]");
        storeInstead("$LOOKING", "{T: T}", "{T: K}");
        catalog.switchTo(new Catalog(versions, checks).active(), () -> {});
        stage("$IN", "K,T", "1,a", "2,b");
    }

    /** Other tests share the model. */
    @AfterEach
    void activateSoundObjects() {
        model(
                source("$IN", FIELDS),
                store("$M", "master", "T", FIELDS),
                link("$IN", "$M"),
                store("$FILTERED", "standard", "K", FIELDS),
                link("$IN", "$FILTERED", "", "filter: {K: [1]}"),
                store("$LOOKING", "standard", "K", FIELDS),
                link("$IN", "$LOOKING", "lookups: {M: {store: $M, match: {T: T}}}", ""));
    }

    private void storeInstead(String name, String sound, String faulty) {
        database().execute(own("""
                UPDATE loadstone.model_version SET document = replace(document, '%s', '%s') WHERE name = '%s'""".formatted(sound, faulty, name)));
    }

    @Test
    void itExportsAndItsLoadsTurnRedUntilItIsCorrected() {
        String export = admin().get(own("/model?names=$IN,$M,$FILTERED,$LOOKING"))
                .expect(200)
                .text();
        assertThat(export).contains("K: [{}]", "{T: K}");
        assertThat(admin().putModel(export).expect(200).json().get("changed")).isEmpty();

        JsonNode filtered = run("$FILTERED", "{}");
        assertRed(filtered, "$FILTERED must be corrected", "filter.K", "A condition has no value");
        assertRed(run("$LOOKING", "{}"), "$LOOKING must be corrected", "4711 would not find 0000004711");
        load("$M");

        activateSoundObjects();
        assertGreen(post(filtered, "resume?wait=true", "{}").expect(200).json());
        assertThat(rows("$FILTERED")).containsExactly("1,a");
    }

    @Test
    void whatItUsesCanChangeUnlessThatCausesAnotherProblem() {
        model(source("$IN", "K:int T:char(10) MORE:int"), store("$M", "master", "T", "K:int8 T:char(10)"));

        assertThat(admin().putModel(own(source("$IN", "T:char(10)")))
                        .expect(422)
                        .text())
                .contains("filter.K", "lookups.M");
    }
}

package dev.loadstone.app.ui.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.advice.trial.TrialSettings;
import dev.loadstone.service.advice.trial.Trials;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.EditConflict;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.testing.ScreenTest;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseCalls;
import dev.loadstone.testing.WarehouseTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class TuningViewTest extends ScreenTest implements WarehouseCalls {
    private final String prefix = unique("");

    @Autowired
    private Trials trials;

    @BeforeEach
    void stageRowsForARoutineThatSearchesByAnAttribute() {
        model(
                WarehouseTest.source("$IN", "K:int GRP:char(2)"),
                WarehouseTest.store("$MAT", "master", "K", "K:int GRP:char(2)"),
                WarehouseTest.store("$S", "write-optimized", "", "K:int GRP:char(2)"),
                WarehouseTest.link("$IN", "$S", """
                        lookups: {M: {store: $MAT, match: {K: K}}}
                        rules: {K: {routine: SELECT SINGLE k FROM $mat INTO RESULT WHERE grp = SOURCE_FIELDS-grp.}}""", "package-size: 7"));
        stage("$IN", "K,GRP", "1,A", "2,A", "3,B");
    }

    @Test
    void adviceQuotesTheLastRunAndOneClickAddsTheMissingIndex() {
        load("$S");
        open(own("tuning/$S"));
        assertThat(text()).contains("select-in-loop", "3 reads took", "missing-index");

        click("Add the index");

        assertThat(get("/stores/$MAT").at("/indexes/0/name").asString()).isEqualTo("BY_GRP");
        assertThat(text()).doesNotContain("missing-index");
    }

    @Test
    void adviceNamesTheDraftThatItOvertakesAlsoIfThatIsNewerThanThePage(@Autowired Drafts drafts) {
        open(own("tuning/$S"));
        WorkingCopy store = drafts.open(new ObjectId(ObjectKind.STORE, Name.of(own("$MAT"))));
        runAs(
                Role.MODELER,
                () -> drafts.save(
                        store, Definitions.relabel(store.active(), store.id().name(), "New")));

        click("Add the index");
        assertThat(drafts.open(store.id()).version()).isEqualTo(1);
        click("Add the index");
        assertThat(text()).contains("overtakes the draft that modeler saved");
        click("Add the index");

        assertThat(drafts.open(store.id()).isOutdated()).isTrue();
    }

    @Test
    void aDraftThatIsSavedDuringTheTrialsIsNamedAndDoesNotVoidThem(@Autowired Drafts drafts) {
        List<WorkingCopy> basis = trials.basisOf(Name.of(own("$S")));
        WorkingCopy dtp = basis.get(0);
        runAs(
                Role.MODELER,
                () -> drafts.save(
                        dtp, Definitions.relabel(dtp.active(), dtp.id().name(), "New")));
        TrialSettings settings = new TrialSettings(2_000, 1, null);

        List<WorkingCopy> now = trials.withPresentDrafts(basis);
        assertThat(trials.changedBy(settings, now))
                .map(copy -> copy.draft().savedBy())
                .containsExactly("modeler");
        trials.apply(settings, now);

        assertThat(drafts.open(dtp.id()).isOutdated()).isTrue();
    }

    @Test
    void settingsAreNotAppliedToADtpThatHasChangedSinceTheTrials() {
        List<WorkingCopy> basis = trials.basisOf(Name.of(own("$S")));
        trials.apply(new TrialSettings(2_000, 1, null), basis);

        assertThatThrownBy(() -> trials.apply(new TrialSettings(3_000, 1, null), trials.withPresentDrafts(basis)))
                .isInstanceOf(EditConflict.class);
    }

    @Test
    void adviceFollowsCallsIntoLibrariesAndLeavesOutWhatIsNotCalled() {
        model(
                """
                kind: library
                name: $INNER
                code: |
                  FUNCTION z$find.
                    DATA found TYPE i.
                    SELECT COUNT(*) FROM $mat INTO found WHERE k = 1.
                  ENDFUNCTION.
                  FORM z$unused.
                    SELECT * FROM $mat INTO TABLE @DATA(all).
                  ENDFORM.""",
                "{kind: library, name: $OUTER, code: FORM z$outer. CALL FUNCTION 'Z$FIND'. ENDFORM.}",
                WarehouseTest.link("$IN", "$S", "rules: {K: {routine: PERFORM z$outer.}}", ""));
        load("$S", "{'buffering': 'off'}");

        JsonNode advice = get("/dtps/$S/advice");

        assertThat(advice.findValuesAsString("code")).containsExactly("select-in-loop");
        assertThat(advice.at("/0/line").asInt()).isEqualTo(3);
        assertThat(advice.at("/0/message").asString()).contains("not buffered: 3 reads took 3 queries");
    }

    @Test
    void anIndexThatNoQueryUsesIsPointedOut() {
        model(WarehouseTest.store(
                "$S", "write-optimized", "", "K:int GRP:char(2)", "indexes: {IDLE: {fields: [GRP]}}"));
        load("$S");

        assertThat(get("/dtps/$S/advice").findValuesAsString("code")).contains("unused-index");
        assertThat(get("/dtps/$S/advice"))
                .allMatch(advice -> advice.path("line").isInt());
    }

    @Test
    void tryingSettingsStoresNothingAndLeavesTheDelta() {
        signInAs(Role.SUPPORT);
        open(own("tuning/$S"));

        click("Try settings");

        eventually(() -> assertThat(text()).contains("Present", "Best", "lookups per load", "1 worker"));
        assertThat(rows("$S")).isEmpty();
        assertThat(WarehouseTest.count(load("$S"), "read")).isEqualTo(3);
    }

    @Test
    void applyingSettingsActivatesThem() {
        trials.apply(new TrialSettings(2_000, 1, LookupDefinition.Strategy.LOAD), trials.basisOf(Name.of(own("$S"))));

        assertThat(admin().get(own("/model?names=$S")).text())
                .contains("package-size: 2000", "workers: 1", "strategy: load");
    }

    @Override
    public TestApi admin() {
        return api(Role.ADMIN);
    }

    @Override
    public String own(String text) {
        return text.replace("$", prefix);
    }
}

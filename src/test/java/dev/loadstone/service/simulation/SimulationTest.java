package dev.loadstone.service.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.service.load.state.LoadPreparer;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.testing.WarehouseTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.security.access.AccessDeniedException;
import tools.jackson.databind.JsonNode;

class SimulationTest extends WarehouseTest {
    private JsonNode simulate(String dtp, String body) {
        return post("/dtps/" + dtp + "/simulations", body).expect(200).json();
    }

    private static List<String> step(JsonNode simulation, String name) {
        return simulation
                .get("steps")
                .valueStream()
                .filter(step -> step.get("name").asString().equals(name))
                .flatMap(step -> step.get("rows").valueStream())
                .map(WarehouseTest::values)
                .toList();
    }

    private void flow(String type, String transformation, String dtp, String... store) {
        model(
                source("$IN", "K:int V:char(5)"),
                store("$T", type, "K", "K:int V:int", store),
                link("$IN", "$T", transformation, dtp));
    }

    @Test
    void predictsWhatTheLoadThenDoesAndStoresNothing() {
        model(
                source("$IN", "K:int V:int RECORDMODE:char(1)"),
                store(
                        "$T",
                        "standard",
                        "K",
                        "K:int V:int",
                        "partitions: {field: K, parts: {LOW: [{to: 2}], REST: others}}"),
                link("$IN", "$T"));
        stage("$IN", "K,V,RECORDMODE", "1,1,", "2,2,", "3,3,");
        load("$T");
        stage("$IN", "K,V,RECORDMODE", "1,1,", "2,5,", "3,0,D", "4,4,", "2,1,A");

        JsonNode simulation = simulate("$T", "{}");

        assertThat(simulation
                        .get("target")
                        .valueStream()
                        .map(change -> change.get("change").asString() + " " + values(change.path("before")) + ">"
                                + values(change.get("row"))))
                .containsExactly("unchanged >1,1", "deleted >3,3", "inserted >4,4", "updated 2,2>2,6");
        assertThat(values(simulation.at("/partitions/LOW"))).isEqualTo("0,1,0,1");
        assertThat(rows("$T")).containsExactly("1,1", "2,2", "3,3");
        JsonNode real = load("$T");
        assertThat(real.get("changes")).isEqualTo(simulation.get("changes"));
        assertThat(real.get("rows")).isEqualTo(simulation.get("rows"));
    }

    @Test
    void showsHowIntervalsWouldBeCut() {
        model(
                source("$IN", "K:int V:int DATEFROM:date DATETO:date"),
                store("$T", "master", "K", "K:int V:int", "time-dependent: [V]"),
                link("$IN", "$T"));
        stage("$IN", "K,V,DATEFROM,DATETO", "1,1,2024-01-01,2024-12-31");
        load("$T");
        stage("$IN", "K,V,DATEFROM,DATETO", "1,2,2024-03-01,2024-03-31");

        assertThat(simulate("$T", "{}").get("changes")).isEqualTo(load("$T").get("changes"));
    }

    @Test
    void saysWhenActivationWouldFail() {
        flow("standard", "", "", "indexes: {BY_V: {fields: [V], unique: true}}");
        stage("$IN", "K,V", "1,7");
        load("$T");

        JsonNode simulation = simulate("$T", "{'rows': [{'k': '2', 'V': '7'}]}");

        assertThat(simulation.get("status").asString()).isEqualTo("red");
        assertThat(simulation.get("messages").toString()).contains("unique index BY_V");
        assertThat(simulate("$T", "{'rows': [{'K': '1', 'V': '8'}, {'K': '2', 'V': '7'}]}")
                        .get("status")
                        .asString())
                .isEqualTo("green");
    }

    @Test
    void cutsAPastRequestAsItWasCutThen() {
        flow("cube", "", "filter: {K: [{not: 2}]}");
        stage("$IN", "K,V", "1,1", "2,2", "3,3", "4,4", "5,5");
        JsonNode request = load("$T", "{'package-size': 2}");
        flow("cube", "", "filter: {K: [9]}");

        String of = "{'request': " + request.get("id") + ", ";
        assertThat(step(simulate("$T", of + "'package': 1}"), "extract")).containsExactly("1,1");
        assertThat(step(simulate("$T", of + "'package': 2}"), "end")).containsExactly("3,3", "4,4");
        assertThat(simulate("$T", of + "'filter': {'K': [5]}}").get("package").asInt())
                .isEqualTo(3);
        assertThat(post("/dtps/$T/simulations", of + "'package': 4}")
                        .expect(422)
                        .detail())
                .contains("the last one is 3");
    }

    @Test
    void readsAPastDeltaOfAStoreAgain() {
        flow("standard", "", "");
        model(store("$C", "cube", "K", "K:int V:int"), link("$T", "$C"));
        List<JsonNode> deltas = new ArrayList<>();
        for (String row : List.of("1,1", "1,2", "1,3")) {
            stage("$IN", "K,V", row);
            load("$T");
            deltas.add(load("$C"));
        }

        assertThat(step(simulate("$C", "{'request': " + deltas.get(1).get("id") + "}"), "extract"))
                .containsExactly("1,-1,X", "1,2,");
        assertThat(simulate("$C", "{'request': " + deltas.get(0).get("id") + "}")
                        .get("messages")
                        .toString())
                .contains("has changed since");
    }

    @Test
    void keepsAFailedPackageAfterItsSourceHasGone() {
        flow("standard", "", "package-size: 2\nworkers: 1");
        stage("$IN", "K,V", "1,1", "2,2", "3,x", "4,y");
        JsonNode red = run("$T", "{}");
        long file = get("/sources/$IN/files").get(0).get("id").asLong();
        admin().putModel(own("kind: dtp\nname: $T\ntransformation: $T\nmode: full"))
                .expect(200);
        admin().delete(own("/sources/$IN/files/" + file)).expect(204);

        JsonNode simulation = simulate("$T", "{'request': " + red.get("id") + "}");

        assertThat(step(simulation, "extract")).containsExactly("3,x", "4,y");
        assertThat(simulation.get("status").asString()).isEqualTo("red");
        assertThat(simulation.get("messages")).isEqualTo(red.get("messages"));
        assertThat(simulate("$T", "{'past-errors': true, 'request': " + red.get("id") + "}")
                        .get("messages")
                        .findValuesAsString("record"))
                .containsExactly("1", "2");
    }

    @Test
    void marksErrorsAndHeldRowsAndLeavesTheStackAlone() {
        flow("standard", "", "errors: {handling: stack}");
        stage("$IN", "K,V", "1,x");
        load("$T");
        stage("$IN", "K,V", "1,1", "2,y", "2,2", "3,3");

        JsonNode simulation = simulate("$T", "{}");

        assertThat(simulation.get("steps").findValuesAsString("mark")).containsExactly("held", "error", "held");
        assertThat(step(simulation, "end")).containsExactly("3,3,");
        assertThat(get("/dtps/$T/errors")).hasSize(1);
        assertThat(step(simulate("$T", "{'errors': true}"), "extract")).containsExactly("1,x");
    }

    @Test
    void aLoadWithNothingToReadHasFourEmptySteps() {
        flow("write-optimized", "", "");

        JsonNode simulation = simulate("$T", "{'package': 1}");

        assertThat(simulation.get("steps").findValuesAsString("name"))
                .containsExactly("extract", "start", "rules", "end");
        assertThat(simulation.get("status").asString()).isEqualTo("green");
    }

    @Test
    void refusesWhatItCannotRunAndSaysWhy() {
        flow("standard", "", "");
        Map.of(
                        "{'package': 0}", "count from 1",
                        "{'rows': [{'VV': '1'}]}", "no field VV",
                        "{'rows': [null]}", "not null",
                        "{'filter': {'K': ['x']}}", "K: 'x'",
                        "{'errors': true, 'rows': []}", "only one of")
                .forEach((body, cause) -> assertThat(
                                post("/dtps/$T/simulations", body).expect(422).detail())
                        .contains(cause));
        post("/dtps/$T/simulations", "{'request': 99999999}").expect(404);
        api(Role.VIEWER).post(own("/dtps/$T/simulations"), "{}").expect(403);
    }

    @Test
    void postgresRefusesAnyWriteFromASandbox(@Autowired Sandboxes sandboxes, @Autowired LoadPreparer preparer) {
        flow("standard", "", "");
        PreparedLoad load = preparer.prepare(Name.of(own("$T")), DtpDefinition.Buffering.AUTO);

        assertThatThrownBy(() -> sandboxes.use(
                        load,
                        "a test",
                        sandbox -> Jdbc.update(sandbox.connection(), "DELETE FROM loadstone.delta_item")))
                .hasMessageContaining("read-only transaction");
    }

    @Test
    void runsADraftOnlyWhenAskedAndUnsavedCodeOnlyForModelers(
            @Autowired Drafts drafts, @Autowired Simulations simulations) {
        flow("write-optimized", "start: DELETE SOURCE_PACKAGE WHERE k = 1.", "");
        stage("$IN", "K,V", "1,1", "2,2");
        Name name = Name.of(own("$T"));
        WorkingCopy copy = drafts.open(new ObjectId(ObjectKind.TRANSFORMATION, name));
        Definition draft = new CodePart(Place.of("start"), "DELETE SOURCE_PACKAGE WHERE k = 2.")
                .putInto(copy.definition().orElseThrow());
        drafts.save(copy, draft);

        assertThat(step(simulate("$T", "{}"), "end")).containsExactly("2,2");
        assertThat(step(simulate("$T", "{'draft': true}"), "end")).containsExactly("1,1");
        actAs(Role.SUPPORT);
        assertThatThrownBy(() -> simulations.simulate(
                        new SimulationSetup(name, false, List.of(draft), false),
                        new PackageChoice.NextLoad(1),
                        Map.of()))
                .isInstanceOf(AccessDeniedException.class);
    }

    @Test
    void aDraftThatNeedsTheDraftOfAStoreSaysSo(@Autowired Drafts drafts, @Autowired Simulations simulations) {
        flow("write-optimized", "", "");
        stage("$IN", "K,V", "1,1");
        ModelYaml.read(own("""
                        {kind: store, name: $NEW, type: write-optimized, fields: {K: int}}
                        ---
                        {kind: transformation, name: $T, source: $IN, target: $NEW}""")).forEach(draft -> drafts.save(drafts.open(draft.id()), draft));

        assertThatThrownBy(() -> simulations.simulate(
                        new SimulationSetup(Name.of(own("$T")), true, List.of(), false),
                        new PackageChoice.NextLoad(1),
                        Map.of()))
                .hasMessageContaining(own("needs the draft of the store $NEW"));
    }

    @Test
    void aRowErrorBeforeAFailureIsNotTakenForADroppedRow() {
        flow("standard", "end: RAISE EXCEPTION TYPE cx_rsrout_abort.", "errors: {handling: stack}");
        stage("$IN", "K,V", "1,x", "2,2");

        JsonNode simulation = simulate("$T", "{}");

        assertThat(simulation.get("steps").findValuesAsString("mark")).containsExactly("error");
        assertThat(simulation.get("messages").findValuesAsString("where")).containsExactly("rules.V", "end");
    }

    @Test
    void meetsTheStackAsALoadThatStopsAtErrorsDoes() {
        flow("standard", "", "errors: {handling: stack}");
        stage("$IN", "K,V", "1,x");
        load("$T");
        flow("standard", "", "");
        stage("$IN", "K,V", "1,1");

        assertThat(simulate("$T", "{}").get("messages"))
                .isEqualTo(run("$T", "{}").get("messages"))
                .isNotEmpty();
    }
}

package dev.loadstone.service.rename;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.source.staging.SourceLocks;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.EditConflict;
import dev.loadstone.service.catalog.Histories;
import dev.loadstone.service.catalog.Version;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.service.dashboard.RequestComparisons;
import dev.loadstone.service.load.history.LogicHistory;
import dev.loadstone.service.load.state.LoadPreparer;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.simulation.SimulatedVersions;
import dev.loadstone.testing.CommandRun;
import dev.loadstone.testing.Gate;
import dev.loadstone.testing.WarehouseTest;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class RenamesTest extends WarehouseTest {

    private final RenamingCalls calls = new RenamingCalls(this);

    @Autowired
    private Drafts drafts;

    @Autowired
    private Histories histories;

    @Autowired
    private Catalog catalog;

    @BeforeEach
    void loadAStore() {
        model(
                source("$IN", "K:int V:int"),
                store("$S", "standard", "K", "K:int V:int"),
                link("$IN", "$S", "rules: {V: {routine: result = source_fields-v * 2.}}", ""));
        stage("$IN", "K,V", "1,5");
        load("$S");
    }

    private ObjectId id(ObjectKind kind, String name) {
        return new ObjectId(kind, Name.of(own(name)));
    }

    private Definition parsed(String yaml) {
        return ModelYaml.read(own(yaml)).getFirst();
    }

    private WorkingCopy draftByEve(String yaml) {
        Definition draft = parsed(yaml);
        return CurrentUser.callAs("eve", Role.MODELER, () -> drafts.save(drafts.open(draft.id()), draft));
    }

    private static String flow(String routine) {
        return "{kind: transformation, name: $S, source: $IN, target: $S, rules: {V: {routine: '" + routine + "'}}}";
    }

    @Test
    void aPreviewChangesNothingAndTellsWhatOthersWillNotice() {
        JsonNode preview = calls.preview("store/$S.V", "AMOUNT");

        assertThat(preview.get("changes").findValuesAsString("kind")).containsExactly("store", "transformation");
        assertThat(preview.get("notices").toString())
                .contains(own("bw.$s").toLowerCase(Locale.ROOT) + ", the column v becomes amount");
        assertThat(get("/stores/$S/rows").get(0).propertyNames()).containsExactly("K", "V");

        calls.apply("store/$S.V", "AMOUNT", preview).expect(200);

        assertThat(get("/stores/$S/rows").toString()).isEqualTo("[{\"K\":\"1\",\"AMOUNT\":\"10\"}]");
        assertThat(get("/audit?search=$S").get(0).get("detail").asString())
                .isEqualTo(own("Renamed the field V of $S to AMOUNT"));
    }

    @Test
    void aChangeSinceThePreviewRefusesIt() {
        JsonNode preview = calls.preview("source/$IN.V", "W");
        model(flow("result = source_fields-v."));
        assertThat(calls.apply("source/$IN.V", "W", preview).expect(409).detail())
                .contains("since the preview");

        preview = calls.preview("source/$IN.V", "W");
        draftByEve(flow("result = 0 - source_fields-v."));
        calls.apply("source/$IN.V", "W", preview).expect(409);
        calls.apply("source/$IN.V", "X", calls.preview("source/$IN.V", "W")).expect(409);
    }

    @Test
    void badRequestsAreRefusedWithTheirCause() {
        Map.of(
                        "store/$S a-b", "is no name",
                        "store/$S $IN", "There is already a source",
                        "store/$S 0$S", "has this name already",
                        "store/$S.V RECORD", "reserved",
                        "store/$S.RECORDMODE M", "RECORDMODE",
                        "dtp/$S.V W", "Only sources and stores")
                .forEach((request, cause) -> assertThat(
                                calls.call("rename-preview", request.split(" ", -1)[0], request.split(" ", -1)[1], "")
                                        .expect(422)
                                        .detail())
                        .contains(cause));
        assertThat(calls.attempt("store/$S.V", "K").expect(422).detail()).contains("There is already a field K");
        calls.call("rename-preview", "store/$S.NONE", "W", "").expect(404);
        calls.call("rename-preview", "store/$NONE", "W", "").expect(404);
        calls.call("rename", "store/$S", "$T", "").expect(422);
        api(Role.SUPPORT)
                .post(own("/model/store/$S/rename-preview"), Map.of("to", "X"))
                .expect(403);
        api(Role.MODELER)
                .post("/model/connection/ANY/rename-preview", Map.of("to", "X"))
                .expect(403);
    }

    @Test
    void aLoadOrARunIsInTheWay() throws SQLException {
        model("{kind: chain, name: $NIGHT, loads: [$S]}");
        stage("$IN", "K,V", "2,5");
        JsonNode run;
        try (Gate gate = Gate.beforeWritesTo(database().address(), own("$S"))) {
            run = post("/chains/$NIGHT/runs", "{}").expect(202).json();
            gate.awaitArrival();

            for (String subject :
                    List.of("source/$IN", "source/$IN.V", "transformation/$S", "dtp/$S", "chain/$NIGHT")) {
                assertThat(calls.attempt(subject, "$X").expect(409).detail()).contains("is running");
            }
        }
        Awaitility.await()
                .until(() ->
                        get("/runs/" + run.get("id")).get("status").asString().equals("green"));
        calls.rename("chain/$NIGHT", "$X");
    }

    @Test
    void anUploadOrAReportIsInTheWayAndNothingIsRenamed() throws SQLException {
        try (Connection other = database().open();
                Statement report = other.createStatement()) {
            other.setAutoCommit(false);
            SourceLocks.share(other, Name.of(own("$IN")));
            report.execute(own("SELECT * FROM bw.$s"));

            assertThat(calls.attempt("source/$IN.V", "W").expect(409).detail()).contains("A file is being staged");
            assertThat(calls.attempt("store/$S", "$T").expect(409).detail()).contains("still using");
            other.rollback();
        }
        stage("$IN", "K,V", "2,1");
        load("$S");

        assertThat(rows("$S")).containsExactly("1,10", "2,2");
        assertThat(histories.versions(id(ObjectKind.STORE, "$S"))).hasSize(1);
    }

    @Test
    void draftsFollowAndStayTheirAuthors() {
        WorkingCopy seen = draftByEve(flow("result = source_fields-v + unknown. result = source_fields-v."));
        draftByEve("{kind: dtp, name: $NEW, transformation: $S, semantic-key: [V]}");

        calls.rename("source/$IN.V", "W");
        calls.rename("dtp/$NEW", "$NEWER");

        WorkingCopy now = drafts.open(seen.id());
        assertThat(now.draft().savedBy()).isEqualTo("eve");
        assertThat(now.isOutdated()).isFalse();
        assertThat(now.definition())
                .contains(parsed(flow("result = source_fields-w + unknown. result = source_fields-w.")));
        assertThat(drafts.open(id(ObjectKind.DTP, "$NEWER")).definition())
                .contains(parsed("{kind: dtp, name: $NEWER, transformation: $S, semantic-key: [W]}"));
        assertThatThrownBy(() -> drafts.save(seen, seen.definition().orElseThrow()))
                .isInstanceOf(Conflict.class)
                .hasMessageContaining(own("admin has renamed the field V of $IN to W in the meantime"));
    }

    @Test
    void halfMadeDraftsAreNotInTheWay() {
        List.of(
                        "{kind: transformation, name: $A, source: $NONE, target: $S, end: CLEAR result_fields-v.}",
                        "{kind: transformation, name: $B, source: $S, target: $NONE, rules: {V: {formula: V +}}}",
                        "{kind: dtp, name: $A, transformation: $NONE, filter: {V: {routine: CLEAR v}}}",
                        "{kind: dtp, name: $B, transformation: $A, filter: {INFOPROV: [$S]}}",
                        "{kind: store, name: $U, type: union, of: [$S, $NONE, $U]}",
                        "{kind: library, name: $A, code: FORM v USING x TYPE $S-v}",
                        "{kind: chain, name: $A, loads: [$NONE, $S]}")
                .forEach(this::draftByEve);
        ObjectId faulty = draftByEve("""
                {kind: transformation, name: $C, source: $S, target: $S, rules: {X: Y, K: {lookup: L.V}},
                 lookups: {L: {store: $NONE, match: {K: V}}}, end: CLEAR result_fields-v.}""").id();

        calls.rename("store/$S.V", "W");
        calls.rename("store/$S", "$T");
        calls.rename("dtp/$S", "$T");

        assertThat(ModelYaml.write(drafts.open(faulty).definition().orElseThrow()))
                .contains(own("source: $T"), "K: W", "CLEAR result_fields-w.");
    }

    @Test
    void aRenamedStoreCanBeChangedAndDeletedWithoutATrace() {
        String byK = "partitions: {field: K, parts: {LOW: [{to: 5}], HIGH: others}}";
        model(store("$P", "standard", "K", "K:int V:int", byK, "indexes: {BY_V: {fields: [V]}}"), link("$IN", "$P"));
        load("$P");
        calls.rename("store/$P.K", "ID");
        calls.rename("store/$P", "$Q");

        model(store("$Q", "standard", "ID", "ID:int V:int", byK.replace("K", "ID")));
        assertThat(get("/stores/$Q").get("indexes")).isEmpty();
        model(store("$P", "standard", "K", "K:int V:int", byK, "indexes: {BY_V: {fields: [V]}}"));
        model(store("$Q", "standard", "ID", "ID:int8 V:int8"));
        assertThat(rows("$Q")).containsExactly("1,5");
        for (String object : List.of("dtp/$P", "transformation/$P", "store/$Q", "store/$P")) {
            admin().delete(own("/model/" + object)).expect(200);
        }
        assertThat(database().texts(own("SELECT relname::text FROM pg_class WHERE relname ~* '^$[pq]'")))
                .isEmpty();
    }

    @Test
    void aDeletedStoresContributionsAreNotTakenForThoseOfItsNamesake() {
        model(
                source("$OTHER", "K:int V:int"),
                store("$GONE", "standard", "K", "K:int V:int"),
                link("$OTHER", "$GONE"),
                "{kind: store, name: $U, type: union, of: [$S, $GONE]}",
                store("$C", "cube", "G", "G:int V:int"),
                link("$U", "$C", "rules: {V: {formula: ABS(V)}}", ""));
        stage("$OTHER", "K,V", "1,100");
        load("$GONE");
        load("$C");
        model("{kind: store, name: $U, type: union, of: [$S]}");
        for (String kind : List.of("dtp", "transformation", "store")) {
            admin().delete(own("/model/" + kind + "/$GONE")).expect(200);
        }

        calls.rename("store/$S", "$GONE");
        stage("$IN", "K,V", "1,6");
        load("$S");
        load("$C");

        assertThat(rows("$C")).containsExactly("0,112");
    }

    @Test
    void aDraftThatCannotFollowIsNamed() {
        draftByEve(store("$S", "standard", "K", "K:int V:int W:int"));

        assertThat(calls.attempt("store/$S.V", "W").expect(422).detail())
                .contains("In the draft by eve: There is already a field W");
    }

    @Test
    void anEarlierVersionStaysAsItWasWrittenAndIsRestoredInTodaysNames() {
        model(flow("result = source_fields-v * 3."));
        calls.rename("source/$IN.V", "W");
        calls.rename("source/$IN.K", "V");
        calls.rename("transformation/$S", "$T");

        ObjectId id = id(ObjectKind.TRANSFORMATION, "$T");
        Version first = histories.versions(id).getLast();
        assertThat(ModelYaml.write(first.definition())).contains("source_fields-v * 2");
        assertThat(histories.restored(id, first))
                .isEqualTo(
                        parsed(
                                "{kind: transformation, name: $T, source: $IN, target: $S, rules: {V: {routine: result = source_fields-w * 2.}, K: V}}"));
    }

    @Test
    void aFormerDraftIsRestoredWithEachRenameOnce() {
        ObjectId id =
                draftByEve(flow("result = source_fields-v - source_fields-k.")).id();
        calls.rename("source/$IN.V", "W");
        calls.rename("source/$IN.K", "V");
        drafts.discard(drafts.open(id));
        calls.rename("source/$IN.W", "X");

        assertThat(ModelYaml.write(
                        histories.restored(id, histories.formerDrafts(id).getFirst())))
                .contains("result = source_fields-x - source_fields-v.");
    }

    @Test
    void aVersionThatCannotFollowIsNotRestored() {
        String expert = "{kind: transformation, name: $S, source: $IN, target: $S, expert: %s}";
        model(expert.formatted("MOVE-CORRESPONDING source_package TO result_package."));
        model(flow("result = source_fields-v."));
        calls.rename("source/$IN.V", "W");
        ObjectId id = id(ObjectKind.TRANSFORMATION, "$S");

        assertThatThrownBy(() -> histories.restored(id, histories.versions(id).get(2)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("written before a rename");
    }

    @Test
    void aPageOfTheRenamedObjectCannotDeleteTheNextOneOfItsName() {
        model("{kind: chain, name: $NIGHT, loads: [$S]}");
        WorkingCopy seen = drafts.open(id(ObjectKind.CHAIN, "$NIGHT"));
        calls.rename("chain/$NIGHT", "$DAY");
        model("{kind: chain, name: $NIGHT, description: Another, loads: [$S]}");

        assertThatThrownBy(() -> drafts.delete(seen)).isInstanceOf(EditConflict.class);
    }

    @Test
    void anEarlierRequestIsReplayedWithItsOwnCodeInTodaysNames(
            @Autowired SimulatedVersions versions, @Autowired RequestLog log) {
        long request = get("/requests?dtp=$S").get(0).get("id").asLong();
        model(flow("result = source_fields-v * 3."));
        calls.rename("source/$IN.V", "W");
        calls.rename("store/$S", "$T");
        calls.rename("transformation/$S", "$FLOW");
        List<String> notes = new ArrayList<>();

        assertThat(ModelYaml.write(
                        versions.asRunBy(log.get(request), notes::add).plan().definition()))
                .contains(own("name: $FLOW"), "source_fields-w * 2");
        assertThat(notes).isEmpty();
    }

    @Test
    void aComparisonOfRequestsShowsChangesButNoRenames(@Autowired RequestComparisons comparisons) {
        long first = get("/requests?dtp=$S").get(0).get("id").asLong();
        model(flow("result = source_fields-v * 3."));
        calls.rename("source/$IN.V", "W");
        calls.rename("store/$S", "$T");

        assertThat(comparisons.of(first, load("$S").get("id").asLong()).differences())
                .singleElement()
                .satisfies(difference -> {
                    assertThat(difference.texts().first()).contains("source_fields-w * 2");
                    assertThat(difference.texts().second()).contains("source_fields-w * 3");
                });
    }

    @Test
    void aSelectiveDeletionStaysListedAndCanBeUndone() {
        post("/stores/$S/deletions", "{'where': {'K': [1], 'V': [10]}}").expect(200);
        calls.rename("store/$S.V", "W");
        calls.rename("store/$S", "$T");

        JsonNode deletion = get("/stores/$T/deletions").get(0);
        assertThat(deletion.get("selection").asString()).isEqualTo("K: '1'; W: '10'");
        post("/stores/$T/deletions/" + deletion.get("id") + "/undo", "{}").expect(200);
        assertThat(rows("$T")).containsExactly("1,10");
    }

    @Test
    void aChainKeepsItsRunsTheirFailuresItsReadinessAndItsAppointment() {
        model("{kind: chain, name: $DAY, loads: [$S]}");
        JsonNode ofDeleted =
                post("/chains/$DAY/runs?wait=true", "{}").expect(200).json();
        admin().delete(own("/model/chain/$DAY")).expect(200);
        model(
                "{kind: chain, name: $NIGHT, loads: [$S], schedule: 0 2 29 2 *}",
                flow("result = 1 / ( source_fields-v - 7 )."));
        stage("$IN", "K,V", "2,7");
        String run =
                "/runs/" + post("/chains/$NIGHT/runs?wait=true", "{}").json().get("id");
        model(flow("result = source_fields-v."));
        post(run + "/restart?wait=true", "{}").expect(200);

        calls.rename("dtp/$S", "$LOAD");
        calls.rename("chain/$NIGHT", "$DAY");

        assertThat(get(run).get("earlier-failures").findValuesAsString("dtp")).containsExactly(own("$LOAD"));
        assertThat(get("/chains/$DAY/runs")).hasSize(1);
        assertThat(get("/chains/$DAY").get("state").asString()).isEqualTo("ready");
        assertThat(get("/runs/" + ofDeleted.get("id")).get("chain").asString()).isEqualTo(own("$DAY_FORMER"));
        assertThat(database()
                        .texts(own("SELECT task_instance FROM loadstone.scheduled_task WHERE task_instance ^@ '$'")))
                .containsExactly(own("$DAY"));
    }

    @Test
    void twoFieldsCanReadOneColumnOfAFile() {
        model(
                source("$TWO", "K:int W:int V:char(3)") + "\ncolumns: {W: V}",
                store("$T", "standard", "K", "K:int W:int V:char(3)"),
                link("$TWO", "$T"));
        stage("$TWO", "K,V", "2,007");
        load("$T");

        assertThat(rows("$T")).containsExactly("2,7,007");
    }

    @Test
    void aDeletedObjectsHistoryMakesWay() {
        model("{kind: dtp, name: $GONE, transformation: $S, mode: full}");
        load("$GONE");
        admin().delete(own("/model/dtp/$GONE")).expect(200);

        calls.rename("dtp/$S", "$GONE");

        assertThat(get("/requests?target=$S").findValuesAsString("dtp"))
                .containsExactly(own("$GONE_FORMER"), own("$GONE"));
        assertThat(count(load("$GONE"), "read")).isZero();
    }

    @Test
    void aRemovedFieldsValuesInStagedFilesMakeWay() {
        model(source("$IN", "K:int V:int W:int"));
        stage("$IN", "K,W,V", "2,100,1");
        model(source("$IN", "K:int V:int"));

        calls.rename("source/$IN.V", "W");
        stage("$IN", "K,W,V", "3,100,2");
        load("$S");

        assertThat(rows("$S")).containsExactly("1,10", "2,2", "3,4");
    }

    @Test
    void aSourceFieldKeepsItsColumnUntilItHasItsNameAgain() {
        calls.rename("source/$IN.V", "W");
        assertThat(admin().get(own("/model?names=$IN")).text()).contains("columns:\n  W: V\n");
        assertThat(admin().send("POST", own("/sources/$IN/files?name=x.csv"), "text/csv", "K,W\n1,2")
                        .expect(422)
                        .detail())
                .contains("no column V");

        calls.rename("source/$IN.W", "V");
        assertThat(admin().get(own("/model?names=$IN")).text()).doesNotContain("columns");
        assertThat(admin().putModel(own(source("$IN", "K:int V:int") + "\ncolumns: {NONE: V}"))
                        .expect(422)
                        .detail())
                .contains("has no field NONE");
    }

    @Test
    void aRenameIsNoChangeOfLogic(
            @Autowired LogicHistory history, @Autowired LoadPreparer preparer, @Autowired RequestLog log) {
        long request = get("/requests?dtp=$S").get(0).get("id").asLong();
        Supplier<Boolean> sameLogic = () -> history.hadSameLogic(
                log.get(request), preparer.prepare(Name.of(own("$S")), DtpDefinition.Buffering.AUTO));

        calls.rename("source/$IN.V", "W");
        calls.rename("store/$S.K", "ID");
        calls.rename("source/$IN", "$FILES");
        assertThat(sameLogic.get()).isTrue();

        model(ModelYaml.write(catalog.model().transformation(Name.of(own("$S"))))
                .replace("* 2", "* 3"));
        assertThat(sameLogic.get()).isFalse();
    }

    @Test
    void buffersDoNotMixUpFieldsThatTradeTheirNames() {
        model(
                store("$M", "master", "K", "K:int A:int B:int"),
                link("$IN", "$M", "rules: {A: {constant: 1}, B: {constant: 2}}", ""),
                store("$T", "standard", "K", "K:int X:int"),
                link(
                        "$IN",
                        "$T",
                        "lookups: {L: {store: $M, match: {K: K}, strategy: shared}}\nrules: {X: {lookup: L.A}}",
                        "mode: full"));
        load("$M");
        load("$T");

        calls.rename("store/$M.A", "C");
        calls.rename("store/$M.B", "A");
        model(link(
                "$IN",
                "$T",
                "lookups: {L: {store: $M, match: {K: K}, strategy: shared}}\nrules: {X: {lookup: L.A}}",
                "mode: full"));
        load("$T");

        assertThat(rows("$T")).containsExactly("1,2");
    }

    @Test
    void usersViewsAndGrantsStayAndTheirNamesAreRespected() {
        database().execute(own("CREATE VIEW bw.$mine AS SELECT v FROM bw.$s; GRANT SELECT ON bw.$s TO PUBLIC"));

        assertThat(calls.attempt("store/$S", "$MINE").expect(422).detail()).contains("not Loadstone's");
        calls.rename("store/$S.V", "W");
        calls.rename("store/$S", "$T");
        model(store("$S", "cube", "K", "K:int V:int"));

        assertThat(database().texts(own("SELECT v FROM bw.$mine"))).containsExactly("10");
        assertThat(database().number("SELECT has_table_privilege('public', ?, 'SELECT')::int", own("bw.$t")))
                .isOne();
        assertThat(rows("$S")).isEmpty();
    }

    @Test
    void contributionsThatAreKnownOnlyByADigestRefuseIt() {
        model(
                source("$LONG", "K:string V:int"),
                store("$L", "standard", "K", "K:string V:int"),
                link("$LONG", "$L"),
                store("$C", "cube", "G", "G:int V:int"),
                link("$L", "$C", "rules: {V: {formula: ABS(V)}}", ""));
        stage("$LONG", "K,V", "k".repeat(600) + ",1");
        load("$L");
        load("$C");

        assertThat(calls.attempt("store/$L", "$X").expect(422).detail()).contains("only by a digest");
        calls.rename("store/$L.K", "ID");
    }

    @Test
    void theCommandShowsThePreviewAndRenamesOnlyWhenTold() {
        Map<String, String> modeler =
                Map.of("LOADSTONE_URL", baseUrl(), "LOADSTONE_USER", "modeler", "LOADSTONE_PASSWORD", PASSWORD);

        assertThat(CommandRun.of(modeler, "rename", "store", own("$S.V"), "W")
                        .expect(0)
                        .out())
                .contains("-   V: int", "+   W: int", "Nothing is changed yet");
        assertThat(CommandRun.of(modeler, "rename", "store", own("$S.V"), "K")
                        .expect(1)
                        .out())
                .contains("There is already a field K");
        CommandRun.of(modeler, "rename", "store", own("$S.V"), "W", "--apply").expect(0);

        assertThat(get("/stores/$S/rows").get(0).propertyNames()).containsExactly("K", "W");
    }
}

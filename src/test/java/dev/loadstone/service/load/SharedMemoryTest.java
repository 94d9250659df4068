package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.AreaModel;
import dev.loadstone.testing.WarehouseTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Where shared-memory areas meet the model, loads and the API. */
class SharedMemoryTest extends WarehouseTest {
    private static final String BUILD = "start: zcl_$root=>if_shm_build_instance~build( ).\n";

    @BeforeEach
    void fillVendors() {
        model(AreaModel.VENDORS);
        vendors("1,Ottawa", "2,Bonn");
    }

    private JsonNode vendors(String... rows) {
        stage("$VEN_IN", "VENDOR,CITY\n" + String.join("\n", rows));
        return load("$VEN");
    }

    private void flow(String name, String logic) {
        model(
                source(name + "_IN", "K:int VENDOR:int"),
                store(name, "standard", "K", "K:int VENDOR:int CITY:char(9)"),
                link(name + "_IN", name, logic, "package-size: 1\nworkers: 3"));
        stage(name + "_IN", "K,VENDOR", "1,1", "2,2", "3,1", "4,9");
    }

    private JsonNode loadNew(String name, String logic) {
        flow(name, logic);
        return load(name);
    }

    private List<String> cities(String store) {
        return rows(store).stream().map(row -> row.split(",", -1)[2]).toList();
    }

    private List<JsonNode> instances() {
        return get("/buffers?limit=1000")
                .valueStream()
                .filter(buffer -> buffer.get("store").asString().equals(own("ZCL_$AREA")))
                .toList();
    }

    private static long queries(JsonNode request) {
        return request.get("lookups")
                .valueStream()
                .mapToLong(read -> read.get("queries").asLong())
                .sum();
    }

    private String figures(JsonNode request) {
        return request.get("lookups")
                .valueStream()
                .filter(read -> read.get("name").asString().equals(own("area.ZCL_$AREA")))
                .map(read -> read.get("reads") + " reads, " + read.get("hits") + " hits")
                .findFirst()
                .orElseThrow();
    }

    @Test
    void anInstanceIsBuiltOnceForAllWorkersAndLoadsUntilItIsFreed() {
        model(AreaModel.ROOT, AreaModel.BUILT);

        JsonNode first = loadNew("$A", AreaModel.READER);
        JsonNode second = loadNew("$B", AreaModel.READER);

        assertThat(cities("$A")).containsExactly("Ottawa", "Bonn", "Ottawa", "").isEqualTo(cities("$B"));
        assertThat(List.of(queries(first), queries(second))).containsExactly(1L, 0L);
        assertThat(List.of(figures(first), figures(second))).containsExactly("4 reads, 3 hits", "4 reads, 4 hits");
        assertThat(first.get("messages")).isEmpty();
        JsonNode listed = instances().getFirst();
        assertThat(listed.toString())
                .contains("\"rows\":2", "\"hits\":7", "\"reads\":8", "\"readers\":0", "PLACES (2 rows)", own("$VEN"));

        admin().delete("/buffers/" + listed.get("id")).expect(204);
        assertThat(instances()).isEmpty();
        assertThat(figures(loadNew("$C", AreaModel.READER))).isEqualTo("4 reads, 3 hits");
    }

    @Test
    void anInstanceFollowsItsStoresAndItsCode() {
        model(AreaModel.ROOT, AreaModel.BUILT);
        loadNew("$A", AreaModel.READER);

        JsonNode moved = vendors("1,Regina");
        loadNew("$B", AreaModel.READER);
        post(moved, "rollback", "{}").expect(200);
        loadNew("$C", AreaModel.READER);
        model(AreaModel.ROOT.replace("vendor > 0", "vendor > 1"));
        loadNew("$D", AreaModel.READER);

        assertThat(List.of("$B", "$C", "$D").stream().map(store -> cities(store).getFirst()))
                .containsExactly("Regina", "Ottawa", "");
        assertThat(instances()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DATA(name) = '$VEN'. SELECT vendor city FROM (name) INTO TABLE root->places.",
                "DATA wanted TYPE STANDARD TABLE OF place. wanted = VALUE #( ( vendor = 1 ) ). SELECT v~vendor, v~city FROM $ven AS v INNER JOIN @wanted AS w ON w~vendor = v~vendor INTO TABLE @root->places."
            })
    void anInstanceFollowsTheStoresOfAnyKindOfSelect(String select) {
        model(AreaModel.ROOT.replace(AreaModel.SELECT, select), AreaModel.BUILT);
        loadNew("$A", AreaModel.READER);
        assertThat(queries(loadNew("$B", AreaModel.READER))).isZero();

        vendors("1,Regina");
        loadNew("$C", AreaModel.READER);

        assertThat(cities("$C").getFirst()).isEqualTo("Regina");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DATA(now) = sy-uzeit.",
                "SELECT COUNT(*) FROM /bic/a$ven3 INTO @DATA(images).",
                "DATA(test) = `city <> sy-uzeit`. SELECT vendor city FROM $ven INTO TABLE root->places WHERE (test)."
            })
    void aBuilderThatReadsTheTimeOrAChangeLogBuildsForEachLoad(String reading) {
        model(AreaModel.ROOT.replace("handle->set_root", reading + " handle->set_root"), AreaModel.BUILT);
        loadNew("$A", AreaModel.READER);

        assertThat(figures(loadNew("$B", AreaModel.READER))).isEqualTo("4 reads, 3 hits");
    }

    @Test
    void whatARoutineWritesBesideABuilderStaysInItsLoad() {
        model(AreaModel.ROOT, AreaModel.BUILT);

        loadNew("$A", """
                start: |
                  DATA(handle) = zcl_$area=>attach_for_update( ).
                  handle->root->places[ vendor = 1 ]-city = 'Hull'.
                  handle->detach_commit( ).
                """ + AreaModel.READER);
        loadNew("$B", AreaModel.READER);

        assertThat(List.of(cities("$A").getFirst(), cities("$B").getFirst())).containsExactly("Hull", "Ottawa");
    }

    @Test
    void withoutABuilderLaterLoadsGetWhatARoutineWroteWhileItsStoresStay() {
        model(AreaModel.ROOT, AreaModel.WITHOUT_BUILDER);
        assertThat(loadNew("$A", AreaModel.READER).get("messages").toString()).contains("had no instance in 4 reads");

        loadNew("$WRITER", BUILD);
        loadNew("$B", AreaModel.READER);
        vendors("1,Regina");
        loadNew("$C", AreaModel.READER);

        assertThat(List.of("$A", "$B", "$C").stream().map(store -> cities(store).getFirst()))
                .containsExactly("", "Ottawa", "");
    }

    @Test
    void aRoutineFreesAnInstanceForLaterLoadsToo() {
        model(AreaModel.ROOT, AreaModel.WITHOUT_BUILDER);
        loadNew("$WRITER", BUILD);
        assertThat(instances()).hasSize(1);

        loadNew("$A", "start: zcl_$area=>free_instance( ).");

        assertThat(instances()).isEmpty();
    }

    @Test
    void aSimulationSeesInstancesAndLeavesThemAsTheyAre() {
        model(AreaModel.ROOT, AreaModel.BUILT);
        flow("$A", AreaModel.READER);
        flow("$FREES", "start: zcl_$area=>free_area( ).");

        assertThat(simulate("$A")).contains("Ottawa");
        assertThat(instances()).isEmpty();

        model(AreaModel.WITHOUT_BUILDER);
        flow("$WRITER", BUILD);
        simulate("$WRITER");
        assertThat(instances()).isEmpty();
        load("$WRITER");
        simulate("$FREES");
        assertThat(simulate("$A")).contains("Ottawa");
    }

    private String simulate(String dtp) {
        return post("/dtps/" + dtp + "/simulations", "{}").expect(200).json().toString();
    }

    @Test
    void aDeltaTakesBackWhatAnEarlierInstanceGave() {
        model(AreaModel.ROOT, AreaModel.BUILT);
        model(
                source("$IN", "K:int VENDOR:int QTY:int"),
                store("$S", "standard", "K", "K:int VENDOR:int QTY:int"),
                link("$IN", "$S"),
                store("$SUMS", "cube", "CITY", "CITY:char(9) QTY:int"),
                link("$S", "$SUMS", AreaModel.READER, ""));
        stage("$IN", "K,VENDOR,QTY", "1,1,5", "2,1,10");
        load("$S");
        load("$SUMS");

        vendors("1,Regina");
        stage("$IN", "K,VENDOR,QTY", "1,1,7");
        load("$S");
        load("$SUMS");

        assertThat(rows("$SUMS")).containsExactly("Ottawa,10", "Regina,7");
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void aChainLoadsTheStoresBehindAnAreaFirst(boolean built) {
        model(AreaModel.ROOT, built ? AreaModel.BUILT : AreaModel.WITHOUT_BUILDER);
        flow("$A", AreaModel.READER);
        model("kind: chain\nname: $C\nloads: [$A, $VEN]");

        JsonNode steps =
                post("/chains/$C/runs?wait=true", "{}").expect(200).json().get("steps");

        assertThat(steps.valueStream().map(step -> step.get("dtp").asString())).containsExactly(own("$VEN"), own("$A"));
    }

    @Test
    void aChainWritesAnAreaWithoutABuilderBeforeItIsRead() {
        model(AreaModel.ROOT, AreaModel.WITHOUT_BUILDER);
        flow("$A", AreaModel.READER);
        flow("$WRITER", BUILD);
        model("kind: chain\nname: $C\nloads: [$A, $WRITER, $VEN]");

        JsonNode steps =
                post("/chains/$C/runs?wait=true", "{}").expect(200).json().get("steps");

        assertThat(steps.findValuesAsString("dtp")).containsExactly(own("$VEN"), own("$WRITER"), own("$A"));
        assertThat(cities("$A").getFirst()).isEqualTo("Ottawa");
    }

    @Test
    void aLoadThatFailsLeavesNothingThatItWrote() {
        model(AreaModel.ROOT, AreaModel.WITHOUT_BUILDER);
        flow("$WRITER", BUILD + "end: ASSERT RESULT_PACKAGE[ 1 ]-k < 3.");

        JsonNode request = post("/dtps/$WRITER/loads?wait=true", "{}").json();

        assertThat(request.get("status").asString()).isEqualTo("red");
        assertThat(instances()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            read( ).   | detach(        | DATA(n) = 1 / 0.
            read( ).   | detach(        | RAISE EXCEPTION TYPE cx_rsrout_skip_record.
            update( ). | detach_commit( | DATA(n) = 1 / 0.
            """)
    void aRowThatFailsWhileAttachedDoesNotLockOutTheNext(String attach, String detach, String failure) {
        model(AreaModel.ROOT, AreaModel.BUILT);
        String reader = AreaModel.READER
                .replace("read( ).", attach + " IF SOURCE_FIELDS-k = 1. " + failure + " ENDIF.")
                .replace("detach(", detach);
        model(
                source("$IN", "K:int VENDOR:int"),
                store("$A", "standard", "K", "K:int VENDOR:int CITY:char(9)"),
                link("$IN", "$A", reader, "errors: {handling: stack}"));
        stage("$IN", "K,VENDOR", "1,1", "2,2");

        load("$A");

        assertThat(cities("$A")).containsExactly("Bonn");
    }

    /** Each row adds a place to the instance. The target has room for one row of each vendor. */
    private void appender(String name) {
        model(
                source(name + "_IN", "K:int VENDOR:int"),
                store(name, "standard", "K", "K:int VENDOR:int", "indexes: {ONE: {fields: [VENDOR], unique: true}}"),
                link(name + "_IN", name, """
                        start: |
                          DATA root TYPE REF TO zcl_$root.
                          TRY.
                              DATA(handle) = zcl_$area=>attach_for_update( ).
                              root = handle->root.
                            CATCH cx_shm_no_active_version.
                              handle = zcl_$area=>attach_for_write( ).
                              CREATE OBJECT root AREA HANDLE handle.
                              handle->set_root( root ).
                          ENDTRY.
                          INSERT VALUE #( vendor = lines( root->places ) + 1 ) INTO TABLE root->places.
                          handle->detach_commit( ).
                          ASSERT SOURCE_PACKAGE[ 1 ]-k > 0.""", "package-size: 1"));
    }

    private List<Long> rowsOfInstances() {
        return instances().stream().map(each -> each.get("rows").asLong()).toList();
    }

    @ParameterizedTest
    @CsvSource({"'0,3', ASSERT", "'3,1', unique"})
    void aLoadThatFailsInAPackageOrAtItsEndLeavesTheEarlierInstance(String faultyRow, String cause) {
        model(AreaModel.ROOT, AreaModel.WITHOUT_BUILDER);
        appender("$A");
        stage("$A_IN", "K,VENDOR", "1,1");
        load("$A");

        stage("$A_IN", "K,VENDOR", "2,2", faultyRow);
        assertRed(run("$A", "{}"), cause);

        assertThat(rowsOfInstances()).containsExactly(1L);
    }

    @Test
    void aResumedLoadWritesThePartOfEveryPackageOnce() {
        model(AreaModel.ROOT, AreaModel.WITHOUT_BUILDER);
        appender("$A");
        stage("$A_IN", "K,VENDOR", "1,1");
        load("$A");
        stage("$A_IN", "K,VENDOR", "2,2", "3,1");
        JsonNode red = run("$A", "{}");
        post("/stores/$A/deletions", "{'where': {'VENDOR': [1]}}").expect(200);

        assertGreen(post(red, "resume?wait=true", "{}").expect(200).json());

        assertThat(rowsOfInstances()).containsExactly(3L);
    }

    @Test
    void anInstanceEndsWhenAnyOfItsWritersIsRolledBackOrEdited() {
        model(AreaModel.ROOT, AreaModel.WITHOUT_BUILDER);
        appender("$A");
        appender("$B");
        stage("$A_IN", "K,VENDOR", "1,1");
        stage("$B_IN", "K,VENDOR", "1,1");
        JsonNode first = load("$A");
        load("$B");
        assertThat(rowsOfInstances()).containsExactly(2L);

        post(first, "rollback", "{}").expect(200);
        assertThat(instances()).isEmpty();

        load("$A");
        stage("$B_IN", "K,VENDOR", "2,2");
        load("$B");
        model(link("$A_IN", "$A"));
        assertThat(loadNew("$C", AreaModel.READER).get("messages").toString()).contains("had no instance");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ZCL_$AREA | root: ZCL_NONE                       | root    | ZCL_NONE
            ZCL_$AREA | builder: ZCL_$ROOT                   | root    | missing
            ZCL_$AREA | root: "A. B"                         | root    | is no name
            ZCL_$AREA | root: ZCL_$PLAIN                     | root    | SHARED MEMORY ENABLED
            ZCL_$AREA | root: ZCL_$ROOT, builder: ZCL_$PLAIN | builder | IF_SHM_BUILD_INSTANCE
            ZCL_$AREA | root: ZCL_$ROOT, builder: ZCL_NONE   | builder | ZCL_NONE
            ZCL_$PLAIN | root: ZCL_$ROOT                     | name    | defines
            1$AREA    | root: ZCL_$ROOT                      | name    | digit
            """)
    void aFaultyAreaIsRefusedAtItsKey(String name, String settings, String where, String words) {
        model(
                AreaModel.ROOT,
                AreaModel.BUILT,
                "{kind: library, name: $MORE, code: CLASS zcl_$plain DEFINITION. ENDCLASS.}");

        JsonNode problem = admin().putModel(own("{kind: area, name: " + name + ", " + settings + "}"))
                .expect(422)
                .json()
                .at("/problems/0");

        assertThat(problem.get("where").asString()).isEqualTo(where);
        assertThat(problem.get("message").asString()).contains(words);
    }

    @Test
    void anAreaInUseIsExportedAndCannotBeDeleted() {
        model(AreaModel.ROOT, AreaModel.BUILT);
        flow("$A", AreaModel.READER);

        assertThat(admin().get("/model").expect(200).text()).contains(own(AreaModel.BUILT));
        admin().delete(own("/model/area/ZCL_$AREA")).expect(409);
    }

    @Test
    void codeFollowsTheRenameOfAnAreaAndOfTheStoreBehindIt() {
        model(AreaModel.ROOT, AreaModel.BUILT);
        JsonNode earlier = loadNew("$A", AreaModel.READER);

        rename("area/ZCL_$AREA", "ZCL_$OTHER", "");
        rename("store/$VEN", "$SUPPLIERS", "");
        rename("store/$SUPPLIERS", "SUPPLIER", ", 'field': 'VENDOR'");
        stage("$A_IN", "K,VENDOR", "5,2");
        load("$A");

        assertThat(cities("$A").getLast()).isEqualTo("Bonn");
        assertThat(get("/requests/" + earlier.get("id")).get("lookups").toString())
                .contains(own("area.ZCL_$OTHER"), own("$SUPPLIERS"));
        assertThat(admin().get("/model").text()).containsIgnoringCase(own("zcl_$other=>"));
    }

    @Test
    void anAreaIsNotRenamedWhileATextNamesIt() {
        model(AreaModel.ROOT, AreaModel.BUILT);
        flow("$A", "start: WRITE 'ZCL_$AREA'.");

        assertThat(post("/model/area/ZCL_$AREA/rename-preview", "{'to': 'ZCL_$OTHER'}")
                        .text())
                .contains("would not follow");
    }

    private void rename(String object, String to, String more) {
        String body = "{'to': '" + to + "'" + more;
        JsonNode preview = post("/model/" + object + "/rename-preview", body + "}")
                .expect(200)
                .json();
        post(
                        "/model/" + object + "/rename",
                        body + ", 'token': '" + preview.get("token").asString() + "'}")
                .expect(200);
    }
}

package dev.loadstone.data.source.staging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.ExtractionRequest.Scope;
import dev.loadstone.data.source.Loads;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StagingTest {
    private static final Name SOURCE = Name.of("IN");
    private final Loads loads = new Loads();

    @BeforeEach
    void defineTheSource() {
        fields("K: char(4), V: int");
    }

    @AfterEach
    void dropTheDatabase() {
        loads.close();
    }

    private void fields(String fields) {
        loads.define("{kind: source, name: IN, file: {}, fields: {" + fields + "}}");
    }

    private static String numbered(int rows) {
        return IntStream.range(0, rows).mapToObj(n -> n % 7 + "," + n).collect(Collectors.joining("\n", "K,V\n", ""));
    }

    private void delete(StagedFile file) {
        loads.database().inTransaction(connection -> {
            Staging.delete(connection, loads.model(), SOURCE, file.id());
            return true;
        });
    }

    @Test
    void aRefusedFileLeavesNothing() {
        assertThatThrownBy(() -> loads.stage("IN", numbered(20_000) + "\nA,x")).hasMessageContaining("line 20002");
        assertThat(loads.database().number("SELECT count(*) FROM loadstone.staged_chunk"))
                .isZero();
        assertThat(loads.delta("IN").rows()).isEmpty();
    }

    @Test
    void aSettingThatTheLastLineDecidesHoldsForAllChunks() {
        fields("K: char(4), V: 'dec(9,3)'");
        assertThat(loads.stage("IN", "K;V\n" + "A;1.000\n".repeat(9000) + "B;0,5")
                        .rows())
                .isEqualTo(9001);
        assertThat(loads.full("IN", 5000).rows()).hasSize(9001).containsOnly("A 1000.000", "B 0.500");
    }

    @Test
    void packagesCutAcrossChunksAndFiles() {
        StagedFile file = loads.stage("IN", numbered(9000));
        loads.stage("IN", "K,V");
        loads.stage("IN", "K,V\nZ,1");
        for (int size : List.of(1000, 4096, 4097, 50_000)) {
            Loads.Result result = loads.full("IN", size);
            assertThat(result.packages()).hasSize((9000 + size) / size);
            assertThat(result.rows())
                    .isEqualTo(Stream.concat(IntStream.range(0, 9000).mapToObj(n -> n % 7 + " " + n), Stream.of("Z 1"))
                            .toList());
        }
        List<Map<String, String>> page = new ArrayList<>();
        loads.database().inTransaction(connection -> {
            Staging.rows(connection, SOURCE, file.id(), 4095, 2, page::add);
            return page;
        });
        assertThat(page).extracting(row -> row.get("V")).containsExactly("4095", "4096");
    }

    @Test
    void aDeltaTakesEachFileOnceAndARollbackMakesItDueAgain() {
        loads.stage("IN", "K,V\nA,1");
        assertThat(loads.full("IN", 9).rows()).containsExactly("A 1");
        Loads.Result first = loads.delta("IN");
        loads.stage("IN", "K,V\nB,2");
        assertThat(loads.run(loads.request("IN", Scope.RELOAD, 9, Map.of())).rows())
                .containsExactly("A 1", "B 2");
        assertThat(loads.delta("IN").rows()).containsExactly("B 2");
        assertThat(loads.delta("IN").rows()).isEmpty();
        assertThat(loads.buildingOn(first)).isEmpty();
        loads.rollBack(first);
        assertThat(loads.delta("IN").rows()).containsExactly("A 1");
    }

    @Test
    void aFileThatIsCommittedAfterALaterOneIsNotSkipped() throws SQLException {
        try (Connection slow = loads.database().open()) {
            slow.setAutoCommit(false);
            byte[] file = "K,V\nSLOW,1".getBytes(StandardCharsets.UTF_8);
            Staging.stage(slow, loads.model().source(SOURCE), "slow.csv", "tester", new ByteArrayInputStream(file));
            loads.stage("IN", "K,V\nFAST,2");
            assertThat(loads.delta("IN").rows()).containsExactly("FAST 2");
            slow.commit();
        }
        assertThat(loads.delta("IN").rows()).containsExactly("SLOW 1");
    }

    @Test
    void theFilterKeepsPositionsAndTellsWhatItRemoved() {
        loads.stage("IN", numbered(15));
        Loads.Result result = loads.run(loads.request("IN", Scope.FULL, 10, Loads.only("K", "0")));
        assertThat(result.packages()).containsExactly(List.of("0 0", "0 7"), List.of("0 14"));
        assertThat(result.positions()).containsExactly(0L, 7L, 14L);
        assertThat(result.beforeFilter()).hasValue(15);
    }

    @Test
    void anOldFileLoadsAfterItsSourceChanged() {
        loads.stage("IN", "K,V\n7,1\nLONG,2");
        fields("NEW: date, V: 'dec(9,2)', K: char(3) alpha");
        Loads.Result result = loads.run(loads.request("IN", Scope.FULL, 9, Map.of(), "V"));
        assertThat(result.rows()).containsExactly(" 1.00 007", " 2.00 LONG");
        assertThat(result.faults()).singleElement().satisfies(fault -> {
            assertThat(fault.record()).isEqualTo(2);
            assertThat(fault.message()).contains("'LONG'", "allows 3");
        });
        assertThat(result.warnings()).singleElement().asString().contains("NEW", "upload.csv");
    }

    @Test
    void equalSemanticKeysShareAPackageAndKeepTheirOrder() {
        loads.stage("IN", "K,V\nA,0\nB,1\nC,2\nA,3\nD,4\nA,5\nC,6");
        Loads.Result result = loads.run(loads.request("IN", Scope.DELTA, 2, Map.of(), "K"));
        assertThat(result.packages())
                .containsExactly(List.of("A 0", "A 3", "A 5"), List.of("B 1", "C 2", "C 6"), List.of("D 4"));
        assertThat(result.positions()).containsExactly(0L, 3L, 5L, 1L, 2L, 6L, 4L);
        assertThat(loads.delta("IN").rows()).isEmpty();
    }

    @Test
    void aPastRequestsPackagesCanBeReadAgain() {
        StagedFile file = loads.stage("IN", numbered(3));
        ExtractionRequest request = loads.request("IN", Scope.DELTA, 2, Map.of());
        Loads.Result past = loads.run(request);
        loads.stage("IN", numbered(3));
        Supplier<Loads.Result> replay = () -> loads.database()
                .inTransaction(c ->
                        Loads.read(request, loads.extractor().replay(c, request).orElseThrow(), c));
        assertThat(replay.get()).isEqualTo(past);
        assertThat(loads.delta("IN").fingerprint()).isNotEqualTo(past.fingerprint());
        delete(file);
        assertThatThrownBy(replay::get).isInstanceOf(Conflict.class);
    }

    @Test
    void aFileThatOnlySomeDeltasHaveTakenIsKept() {
        loads.define("""
                {kind: transformation, name: T, source: IN, target: OUT}
                ---
                {kind: dtp, name: LOAD, transformation: T}
                ---
                {kind: dtp, name: OTHER, transformation: T}""");
        delete(loads.stage("IN", "K,V\nOOPS,1"));
        StagedFile file = loads.stage("IN", "K,V\nA,1");
        assertThat(loads.delta("IN").rows()).containsExactly("A 1");
        assertThatThrownBy(() -> delete(file)).isInstanceOf(Conflict.class).hasMessageContaining("OTHER");
    }
}

package dev.loadstone.source.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.Conflict;
import dev.loadstone.source.ExtractionRequest.Scope;
import dev.loadstone.source.Loads;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DeltaFieldTest {
    private static Loads loads;

    @BeforeAll
    static void createTheDatabase() {
        loads = new Loads();
    }

    @AfterAll
    static void dropTheDatabase() {
        loads.close();
    }

    @BeforeEach
    void forgetEarlierTests() {
        loads.database().execute("DROP TABLE IF EXISTS t; DELETE FROM loadstone.delta_step");
    }

    private static void source(int safety, String fields) {
        loads.define(
                "{kind: source, name: IN, table: {connection: ERP, name: t, delta-field: CHANGED, safety-interval: "
                        + safety + "}, fields: {" + fields + "}}");
    }

    private static List<String> delta() {
        return loads.delta("IN").rows();
    }

    @ParameterizedTest
    @EnumSource(Erp.Kind.class)
    void lateAndChangedRowsArriveOnceAndARollbackBringsThemAgain(Erp.Kind kind) throws SQLException {
        try (Erp erp = new Erp(kind, loads)) {
            erp.run("CREATE TABLE t (k varchar(4) PRIMARY KEY, v int, changed bigint)");
            source(0, "K: char(4), V: int");
            assertThat(delta()).isEmpty();
            erp.run("INSERT INTO t VALUES ('A', 1, 1), ('B', 1, 2), ('N', 1, NULL)");
            Loads.Result first = loads.delta("IN");
            assertThat(first.rows()).containsExactly("A 1", "B 1", "N 1");
            assertThat(delta()).isEmpty();
            assertThat(loads.run(loads.request("IN", Scope.RELOAD, 9, Map.of())).rows())
                    .isEqualTo(first.rows());

            erp.run(
                    "INSERT INTO t VALUES ('C', 1, 3), ('LATE', 1, 2), ('O', 1, NULL); UPDATE t SET v = 2 WHERE k = 'B'");
            assertThatThrownBy(() -> loads.run(loads.request("IN", Scope.RELOAD, 9, Map.of())))
                    .isInstanceOf(Conflict.class);
            Loads.Result second = loads.delta("IN");
            assertThat(second.rows()).containsExactly("B 2", "C 1", "LATE 1", "O 1");
            assertThat(delta()).isEmpty();
            assertThat(loads.buildingOn(first)).containsExactly(second.request());
            loads.rollBack(second);
            assertThat(delta()).isEqualTo(second.rows());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int                      | int      | 100                         | 95                       | 94
            numeric(21,7)            | string   | 100.5                       | 95.5                     | 95.4
            varchar(9)               | int      | '100'                       | '95'                     | '94'
            date                     | date     | '2024-03-02'                | '2024-02-26'             | '2024-02-25'
            varchar(8)               | date     | '20240302'                  | '20240226'               | '20240225'
            timestamp                | string   | '2024-03-02 00:00:05'       | '2024-03-02 00:00:00'    | '2024-03-01 23:59:59.9'
            timestamp with time zone | string   | '2024-03-02 02:00:05.25+02' | '2024-03-02 00:00:01+00' | '2024-03-02 00:00:00+00'
            """)
    void theSafetyIntervalReachesBackInTheColumnsOwnUnit(
            String column, String field, String highest, String within, String beyond) throws SQLException {
        for (Erp.Kind kind : Erp.Kind.values()) {
            forgetEarlierTests();
            try (Erp erp = new Erp(kind, loads)) {
                erp.run("CREATE TABLE t (k int PRIMARY KEY, changed " + column + "); INSERT INTO t VALUES (1, "
                        + highest + ")");
                source(5, "K: int, CHANGED: " + field);
                assertThat(delta()).hasSize(1);
                erp.run("INSERT INTO t VALUES (2, " + within + "), (3, " + beyond + ")");
                assertThat(delta()).singleElement().asString().startsWith("2 ");
                assertThat(delta()).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Erp.Kind.class)
    void equalRowsOfATableWithoutAKeyAreCounted(Erp.Kind kind) throws SQLException {
        try (Erp erp = new Erp(kind, loads)) {
            erp.run("CREATE TABLE t (v int, changed int); INSERT INTO t VALUES (7, 1), (7, 1)");
            source(0, "V: int");
            assertThat(delta()).containsExactly("7", "7");
            erp.run("INSERT INTO t VALUES (7, 1)");
            assertThat(delta()).containsExactly("7");
        }
    }

    @Test
    void changesOfTheModelTheFilterAndTheTableDoubleNothing() throws SQLException {
        try (Erp erp = new Erp(Erp.Kind.POSTGRESQL, loads)) {
            erp.run(
                    "CREATE TABLE t (k int PRIMARY KEY, a int, b int, changed int); INSERT INTO t VALUES (1, 1, 1, 8), (2, 1, 1, 9)");
            source(0, "K: int, A: int");
            assertThat(delta()).hasSize(2);
            source(100, "K: numc(2), B: int");
            erp.run("INSERT INTO t VALUES (3, 1, 1, 9)");
            assertThat(loads.run(loads.request("IN", Scope.DELTA, 9, Loads.only("K", "3")))
                            .rows())
                    .containsExactly("03 1");
            assertThat(delta()).isEmpty();
            source(0, "K: int");
            erp.run("ALTER TABLE t DROP b; INSERT INTO t VALUES (4, 1, 9)");
            assertThat(delta()).containsExactly("4");
        }
    }
}

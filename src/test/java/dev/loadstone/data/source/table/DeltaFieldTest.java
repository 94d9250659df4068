package dev.loadstone.data.source.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.source.ExtractionRequest.Scope;
import dev.loadstone.data.source.Loads;
import dev.loadstone.data.source.table.delta.TableDeltaBase;
import dev.loadstone.model.problem.Conflict;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DeltaFieldTest extends TableDeltaBase {
    @ParameterizedTest
    @EnumSource(Erp.Kind.class)
    void lateAndChangedRowsArriveOnceAndARollbackBringsThemAgain(Erp.Kind kind) throws SQLException {
        try (Erp erp = new Erp(kind, loads)) {
            erp.run("CREATE TABLE t (k varchar(4) PRIMARY KEY, v int, changed bigint)");
            source("K: char(4), V: int");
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
            int                      | int           | '100'                       | '95'                     | '0'                      | 95
            numeric(21,7)            | string        | '100.5'                     | '95.5'                   | '0'                      | 95.5
            varchar(9)               | int           | '100'                       | '95'                     | ''                       | 95
            varchar(9)               | char(9) alpha | '99'                        | '100'                    | 'A1'                     | 94
            varchar(9)               | char(9)       | '99'                        | '100'                    | ' '                      | 94
            date                     | date          | '2024-03-02'                | '2024-02-26'             | '1900-01-01'             | 2024-02-26
            char(8)                  | date          | '20240302'                  | '20240226'               | '00000000'               | 20240226
            varchar(14)              | string        | '20240302000005'            | '20240302000000'         | '00000000000000'         | 20240302000000
            timestamp                | string        | '2024-03-02 00:00:05'       | '2024-03-02 00:00:00'    | '0001-01-01 00:00:00'    | 2024-03-02T00:00
            timestamp with time zone | string        | '2024-03-02 02:00:05.25+02' | '2024-03-02 00:00:01+00' | '1970-01-01 00:00:00+00' | 2024-03-02T00:00:00.250
            """)
    void rowsWithinTheSafetyIntervalOrWithAnInitialStampArrive(
            String column, String field, String highest, String within, String initial, String mark)
            throws SQLException {
        for (Erp.Kind kind : Erp.Kind.values()) {
            forgetEarlierTests();
            try (Erp erp = new Erp(kind, loads)) {
                erp.run("CREATE TABLE t (k int PRIMARY KEY, changed " + column + "); "
                        + many("x + 9, CAST(" + highest + " AS " + column + ")"));
                source("name: t, delta-field: CHANGED, safety-interval: 5", "", "K: int, CHANGED: " + field);
                assertThat(delta()).hasSize(MANY);
                settle();
                assertThat(mark()).isEqualTo(mark);
                erp.run("INSERT INTO t VALUES (2, " + within + "), (3, " + initial + ")");
                assertThat(delta()).extracting(row -> row.charAt(0)).containsExactly('2', '3');
                assertThat(delta()).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            timestamp with time zone | string | '2024-03-02 00:00:00+00' | '2204-01-01 00:00:00+00' | 1200 | '2024-03-03 00:00:00+00'
            date                     | date   | '2024-03-02'             | '9999-12-31'             | 1200 | '2024-03-03'
            char(8)                  | date   | '20240302'               | '99999999'               | 1200 | '20240303'
            numeric(15)              | int8   | '20240302000000'         | '22040101000000'         | 1200 | '20240303000000'
            bigint                   | int8   | '7'                      | '999999999999'           | 3    | '8'
            """)
    void stampsInTheFutureDoNotMoveTheMark(
            String column, String field, String usual, String future, int futureRows, String next) throws SQLException {
        for (Erp.Kind kind : Erp.Kind.values()) {
            forgetEarlierTests();
            try (Erp erp = new Erp(kind, loads)) {
                erp.run("CREATE TABLE t (k int PRIMARY KEY, changed " + column + "); "
                        + many("x, CAST(" + usual + " AS " + column + ")"));
                erp.run(many("-x, CAST(" + future + " AS " + column + ")") + " WHERE x <= " + futureRows);
                source("K: int, CHANGED: " + field);
                assertThat(delta()).hasSize(MANY + futureRows);
                settle();
                assertThat(mark()).isNotEmpty();
                erp.run("INSERT INTO t VALUES (0, " + next + ")");
                assertThat(delta()).singleElement().asString().startsWith("0 ");
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Erp.Kind.class)
    void withoutAKeyTheNewerStampComesLastEvenIfTheOlderIsLate(Erp.Kind kind) throws SQLException {
        try (Erp erp = new Erp(kind, loads)) {
            erp.run("CREATE TABLE t (v int, changed int); INSERT INTO t VALUES (3, 10), (2, 8), (1, NULL)");
            source("V: int, CHANGED: char(2)");
            assertThat(loads.full("IN", 9).rows()).containsExactly("1 ", "2 8", "3 10");
            assertThat(delta()).containsExactly("1 ", "2 8", "3 10");
            erp.run("INSERT INTO t VALUES (4, 9)");
            assertThat(delta()).containsExactly("4 9", "3 10");
            assertThat(delta()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "POSTGRESQL, OVERWRITES, PRIMARY KEY",
        "POSTGRESQL, APPENDS, PRIMARY KEY",
        "POSTGRESQL, APPENDS, NULL",
        "H2, APPENDS, PRIMARY KEY"
    })
    void aWidenedFilterFetchesTheOlderRowsOnce(Erp.Kind kind, Target target, String key) throws SQLException {
        try (Erp erp = new Erp(kind, loads)) {
            erp.run("CREATE TABLE t (k int " + key + ", g int, changed int); " + many("x, MOD(x, 3), x"));
            target(target, "refuse");
            source("K: int, G: int");
            assertThat(delta(Loads.only("G", "0")).rows()).hasSize(MANY / 3);
            loads.database().execute("UPDATE loadstone.delta_horizon SET seen_at = seen_at - interval '1 hour'");
            assertThat(delta(Loads.only("G", "0")).rows()).isEmpty();
            assertThat(mark()).isEqualTo("201");

            Loads.Result other = delta(Loads.only("G", "1"));
            assertThat(other.rows()).hasSize(MANY / 3).allMatch(row -> row.endsWith(" 1"));
            loads.rollBack(other);
            assertThat(delta()).hasSize(MANY / 3 * 2).noneMatch(row -> row.endsWith(" 0"));
            assertThat(delta()).isEmpty();
        }
    }

    @Test
    void anotherTableOrDeltaFieldLosesNothing() throws SQLException {
        try (Erp erp = new Erp(Erp.Kind.POSTGRESQL, loads)) {
            erp.run("CREATE TABLE t (k int PRIMARY KEY, changed int); " + many("x, x"));
            erp.run("CREATE TABLE u (LIKE t INCLUDING ALL); INSERT INTO u VALUES (0, 1)");
            source("K: int");
            delta();
            settle();
            source("name: u, delta-field: CHANGED", "", "K: int");
            assertThat(delta()).containsExactly("0");
            source("name: u, delta-field: K", "", "K: int");
            assertThat(delta(Map.of()).warnings()).singleElement().asString().contains("reads the whole table");
        }
    }

    @ParameterizedTest
    @EnumSource(Erp.Kind.class)
    void equalRowsOfATableWithoutAKeyAreCounted(Erp.Kind kind) throws SQLException {
        try (Erp erp = new Erp(kind, loads)) {
            erp.run("CREATE TABLE t (v int, changed int); INSERT INTO t VALUES (7, 1), (7, 1)");
            source("V: int");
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
            target(Target.APPENDS, "refuse");
            source("K: int, A: int");
            assertThat(delta()).hasSize(2);
            source("name: t, delta-field: CHANGED, safety-interval: 100", "", "K: numc(2), B: int");
            erp.run("INSERT INTO t VALUES (3, 1, 1, 9)");
            assertThat(loads.run(loads.request("IN", Scope.DELTA, 9, Loads.only("K", "3")))
                            .rows())
                    .containsExactly("03 1");
            assertThat(delta()).isEmpty();
            source("K: int");
            erp.run("ALTER TABLE t DROP b; INSERT INTO t VALUES (4, 1, 9)");
            assertThat(delta()).containsExactly("4");
        }
    }

    @ParameterizedTest
    @CsvSource({"POSTGRESQL, OVERWRITES, varchar(20)", "POSTGRESQL, APPENDS, char(20)", "H2, APPENDS, varchar(20)"})
    void aCounterWithAPrefixCanGainADigitOrGetAnotherPrefix(Erp.Kind kind, Target target, String column)
            throws SQLException {
        try (Erp erp = new Erp(kind, loads)) {
            erp.run("CREATE TABLE t (k int PRIMARY KEY, changed " + column + "); " + many("x, 'R-24-' || (x + 1800)"));
            target(target, "refuse");
            source("K: int");
            assertThat(delta()).hasSize(MANY);
            settle();
            erp.run("INSERT INTO t VALUES (0, 'R-24-10000'), (-1, 'Q7')");
            assertThat(delta()).containsExactly("-1", "0");
            assertThat(mark()).isEqualTo("2001");

            erp.run("INSERT INTO t VALUES (-2, 'R-25-1')");
            assertThat(delta()).contains("-2").hasSize(target == Target.APPENDS ? 1 : MANY + 3);
            erp.run("INSERT INTO t VALUES (-3, 'R-24-10001')");
            assertThat(delta()).containsExactly("-3");
        }
    }

    @Test
    void textOfAnotherFormIsNoticedWhenItSortsBelowTheMark() throws SQLException {
        try (Erp erp = new Erp(Erp.Kind.POSTGRESQL, loads)) {
            erp.run("CREATE TABLE t (k int PRIMARY KEY, changed text); " + many("x, (x + 1800) || 'A'"));
            target(Target.APPENDS, "refuse");
            source("K: int");
            delta();
            settle();
            erp.run("INSERT INTO t VALUES (0, '10000A')");

            assertThat(delta()).containsExactly("0");
        }
    }
}

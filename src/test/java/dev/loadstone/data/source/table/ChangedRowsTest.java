package dev.loadstone.data.source.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.source.Loads;
import dev.loadstone.data.source.table.delta.TableDeltaBase;
import dev.loadstone.model.problem.Refusal;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangedRowsTest extends TableDeltaBase {
    @BeforeEach
    void append() {
        target(Target.APPENDS, "refuse");
    }

    private static void assertRefused(String cause) {
        assertThatThrownBy(TableDeltaBase::delta)
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(cause, "count twice", "standard store", "repeat: replace", "repeat: add");
    }

    @ParameterizedTest
    @CsvSource({
        "POSTGRESQL, PRIMARY KEY, '', 5, a changed row (k = 5)",
        "POSTGRESQL, PRIMARY KEY, '', 1100, a changed row (k = 1100)",
        "POSTGRESQL, NULL, K, 5, a changed row (k = 5)",
        "POSTGRESQL, NULL, '', 5, without a key",
        "H2, NULL, '', 1100, without a key",
        "H2, PRIMARY KEY, '', 5, a changed row (K = 5)"
    })
    void insertsPassAndAChangeIsRefusedUnlessEveryVersionIsWanted(
            Erp.Kind kind, String constraint, String key, int changed, String cause) throws SQLException {
        try (Erp erp = new Erp(kind, loads)) {
            erp.run("CREATE TABLE t (k int " + constraint + ", v int, changed int); " + many("x, 1, x"));
            source("name: t, delta-field: CHANGED", key, "V: int");
            assertThat(delta()).hasSize(MANY);
            settle();
            erp.run("INSERT INTO t VALUES (0, 2, 2000)");
            loads.rollBack(loads.delta("IN"));
            assertThat(delta()).containsExactly("2");

            erp.run("UPDATE t SET v = 3, changed = 2001 WHERE k = " + changed);
            assertRefused(cause);

            target(Target.APPENDS, "add");
            assertThat(delta()).containsExactly("3");
            target(Target.APPENDS, "refuse");
            erp.run("INSERT INTO t VALUES (-1, 4, 2002)");
            assertThat(delta()).containsExactly("4");
        }
    }

    @Test
    void aDeletionOrAFurtherRowOfADeclaredKeyIsNoChange() throws SQLException {
        try (Erp erp = new Erp(Erp.Kind.POSTGRESQL, loads)) {
            erp.run("CREATE TABLE t (k int, changed int); INSERT INTO t VALUES (1, 1), (2, 1)");
            source("name: t, delta-field: CHANGED", "K", "K: int");
            delta();
            erp.run("INSERT INTO t VALUES (1, 2)");
            assertThat(delta()).containsExactly("1");
            erp.run("DELETE FROM t WHERE k = 2; INSERT INTO t VALUES (3, 3)");
            assertThat(delta()).containsExactly("3");
        }
    }

    @Test
    void aRowThatEntersTheFilterIsNewAndOneThatLeavesItHasChanged() throws SQLException {
        try (Erp erp = new Erp(Erp.Kind.POSTGRESQL, loads)) {
            erp.run(
                    "CREATE TABLE t (k int PRIMARY KEY, g int, changed int); INSERT INTO t VALUES (1, 1, 1), (2, 0, 1)");
            source("K: int, G: int");
            delta(Loads.only("G", "1"));
            erp.run("UPDATE t SET g = 1, changed = 2 WHERE k = 2");
            assertThat(delta(Loads.only("G", "1")).rows()).containsExactly("2 1");
            erp.run("UPDATE t SET g = 0, changed = 3 WHERE k = 1");
            assertThatThrownBy(() -> delta(Loads.only("G", "1"))).hasMessageContaining("a changed row (k = 1)");
        }
    }

    @Test
    void rowsWithTheirOwnImagesAreNoChange() throws SQLException {
        try (Erp erp = new Erp(Erp.Kind.POSTGRESQL, loads)) {
            erp.run("CREATE TABLE t (k int, v int, recordmode text, changed int); INSERT INTO t VALUES (1, 5, '', 1)");
            source("name: t, delta-field: CHANGED", "K", "K: int, V: int, RECORDMODE: char(1)");
            delta();
            erp.run("DELETE FROM t; INSERT INTO t VALUES (1, -5, 'X', 2), (1, 7, '', 3)");
            assertThat(delta()).containsExactly("1 -5 X", "1 7 ");
        }
    }

    @Test
    void anotherDeltaFieldLoadsNothingAgain() throws SQLException {
        try (Erp erp = new Erp(Erp.Kind.POSTGRESQL, loads)) {
            erp.run("CREATE TABLE t (k int PRIMARY KEY, changed int, other int); " + many("x, x, 5000 - x"));
            source("K: int");
            delta();
            settle();
            erp.run("INSERT INTO t VALUES (0, 2000, 1)");
            source("name: t, delta-field: OTHER", "", "K: int");
            assertThat(delta()).containsExactly("0");
            settle();
            erp.run("UPDATE t SET other = 6000 WHERE k = 1150");
            assertRefused("k = 1150");

            erp.run("ALTER TABLE t DROP other");
            source("K: int");
            assertThatThrownBy(TableDeltaBase::delta).hasMessageContaining("would count every row twice");
        }
    }

    @Test
    void aTableThatIsEmptyWhileItIsRefilledDoublesNothing() throws SQLException {
        try (Erp erp = new Erp(Erp.Kind.POSTGRESQL, loads)) {
            erp.run("CREATE TABLE t (v int, changed int); INSERT INTO t VALUES (5, 1)");
            source("V: int");
            delta();
            erp.run("DELETE FROM t");
            assertThat(delta()).isEmpty();
            erp.run("INSERT INTO t VALUES (5, 1), (6, 2)");
            assertThat(delta()).containsExactly("6");
        }
    }
}

package dev.loadstone.data.source.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.source.table.delta.TableDeltaBase;
import dev.loadstone.data.sql.Jdbc;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A transaction takes its stamp, many rows with later ones are loaded, and only then it commits. */
class LateCommitTest extends TableDeltaBase {

    @ParameterizedTest
    @CsvSource({"timestamptz DEFAULT now(), t", "bigserial, v"})
    void arrivesForAnAccountThatCanOnlyRead(String column, String read) throws SQLException {
        String reader = "reader_" + UUID.randomUUID().toString().substring(0, 8);
        try (Erp erp = new Erp(Erp.Kind.POSTGRESQL, loads);
                Connection slow = erp.begin()) {
            erp.run("CREATE TABLE t (k int PRIMARY KEY, changed " + column + "); CREATE VIEW v AS TABLE t");
            erp.run(
                    "CREATE ROLE %1$s LOGIN PASSWORD '%2$s'; GRANT USAGE ON SCHEMA %3$s TO %1$s; GRANT SELECT ON t, v TO %1$s"
                            .formatted(
                                    reader,
                                    loads.database().password(),
                                    loads.database()
                                            .texts("SELECT current_schema()")
                                            .get(0)));
            loads.define("{kind: connection, name: ERP, url: '%s', user: %s}"
                    .formatted(loads.database().bareUrl(), reader));
            target(Target.APPENDS, "refuse");
            source("name: " + read + ", delta-field: CHANGED", "", "K: int");
            // A transaction has its now() before it writes anything.
            Jdbc.execute(slow, column.equals("bigserial") ? "INSERT INTO t VALUES (-1)" : "SELECT 1");
            erp.run(many("x"));
            // A stamp of the present second does not count as past yet.
            erp.run("DO 'BEGIN PERFORM pg_sleep(1); END'");
            assertThat(delta()).hasSize(MANY);
            erp.run(many("x + " + MANY));
            assertThat(delta()).hasSize(MANY);
            settle();
            assertThat(delta(Map.of()).warnings()).singleElement().asString().contains("transaction open");
            assertThat(mark()).isEmpty();

            Jdbc.execute(slow, "INSERT INTO t VALUES (-1) ON CONFLICT DO NOTHING");
            slow.commit();

            assertThat(delta()).containsExactly("-1");
            assertThat(mark()).isNotEmpty();
            assertThat(delta()).isEmpty();
            erp.run("DROP OWNED BY %1$s; DROP ROLE %1$s".formatted(reader));
        }
    }

    @Test
    void arrivesWithinAnHourWhereTransactionsCannotBeSeen() throws SQLException {
        try (Erp erp = new Erp(Erp.Kind.H2, loads);
                Connection slow = erp.begin()) {
            erp.run("CREATE TABLE t (k int PRIMARY KEY, changed int)");
            source("K: int");
            Jdbc.execute(slow, "INSERT INTO t VALUES (0, 1)");
            erp.run(many("x, x + 1"));
            assertThat(delta()).hasSize(MANY);
            assertThat(delta()).isEmpty();

            slow.commit();

            assertThat(delta()).containsExactly("0");
            settle();
            assertThat(mark()).isEqualTo("202");
        }
    }

    @ParameterizedTest
    @CsvSource({"APPENDS, PRIMARY KEY, 1", "APPENDS, NULL, 1", "OVERWRITES, PRIMARY KEY, 1212"})
    void arrivesAfterThatHourTooSinceTheOlderRowsAreCounted(Target target, String key, int read) throws SQLException {
        try (Erp erp = new Erp(Erp.Kind.H2, loads);
                Connection slow = erp.begin()) {
            erp.run("CREATE TABLE t (k int " + key + ", changed int)");
            target(target, "refuse");
            source("K: int");
            Jdbc.execute(slow, "INSERT INTO t VALUES (0, 1)");
            erp.run(many("x, x + 1"));
            delta();
            settle();
            erp.run(many("-x, x + 2000") + " WHERE x <= 11");
            assertThat(delta()).hasSize(11);
            settle();
            assertThat(mark()).isEqualTo("213");

            slow.commit();

            assertThat(delta()).contains("0").hasSize(read);
            assertThat(delta()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"date, DAY", "timestamp, HOUR"})
    void aLateChangeOfAnOldRowArrivesEvenWhileOtherOldRowsChange(String column, String unit) throws SQLException {
        String stamp = "DATEADD(" + unit + ", %s, TIMESTAMP '2000-01-01 00:00:00')";
        try (Erp erp = new Erp(Erp.Kind.H2, loads)) {
            erp.run("CREATE TABLE t (k int PRIMARY KEY, v int, changed " + column + "); "
                    + many("x, 1, " + stamp.formatted("x")));
            source("K: int, V: int");
            delta();
            erp.run("UPDATE t SET v = 2, changed = " + stamp.formatted(2000) + " WHERE k = 1");
            assertThat(delta()).containsExactly("1 2");

            erp.run("UPDATE t SET v = 2, changed = " + stamp.formatted(2001) + " WHERE k = 2");
            erp.run("UPDATE t SET v = 2, changed = " + stamp.formatted(199) + " WHERE k = 3");

            assertThat(delta()).contains("2 2", "3 2");
            assertThat(delta()).isEmpty();
        }
    }
}

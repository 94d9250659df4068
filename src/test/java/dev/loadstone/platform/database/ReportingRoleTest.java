package dev.loadstone.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.ApplicationTest;
import dev.loadstone.testing.CommandRun;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ReportingRoleTest extends ApplicationTest {
    /** Roles belong to the whole server, which other runs may share. */
    private final String role = "reports_" + UUID.randomUUID().toString().replace("-", "");

    private final String earlier = unique("EARLIER");
    private final String later = unique("LATER");

    @AfterEach
    void dropRole() {
        database().execute("DROP OWNED BY " + role + "; DROP ROLE " + role);
    }

    private CommandRun grant() {
        return CommandRun.of(Map.of("LOADSTONE_DB_URL", database().url()), "reporting-role", role);
    }

    private DatabaseAddress reader() {
        List<String> printed = grant().expect(0)
                .out()
                .lines()
                .map(line -> line.replaceFirst("\\S+ +", ""))
                .toList();
        return new DatabaseAddress(printed.get(0), printed.get(1), printed.get(2));
    }

    private void define(String store, String fields) {
        api(Role.MODELER)
                .putModel("{kind: store, name: " + store + ", type: master, key: [K], fields: {" + fields + "}}")
                .expect(200);
    }

    @Test
    void itReadsStoresThatComeOrChangeLater() {
        define(earlier, "K: int");
        DatabaseAddress reader = reader();
        define(earlier, "K: int8, ADDED: date");
        define(later, "K: int");

        assertThat(number(reader, "SELECT count(added) FROM bw." + earlier)).isZero();
        assertThat(number(reader, "SELECT count(*) FROM " + later)).isZero();
    }

    @Test
    void itCanDoNothingElse() {
        define(earlier, "K: int");
        DatabaseAddress reader = reader();
        String table = database()
                .texts("SELECT tablename FROM pg_tables WHERE schemaname = 'loadstone_data'")
                .get(0);

        assertThatThrownBy(() -> number(reader, "DELETE FROM bw." + earlier)).hasMessageContaining("cannot delete");
        assertThat(Stream.of(
                        "CREATE TABLE bw.own ()",
                        "SELECT count(*) FROM loadstone.account",
                        "SELECT count(*) FROM loadstone_data." + Sql.identifier(table)))
                .allSatisfy(
                        sql -> assertThatThrownBy(() -> number(reader, sql)).hasMessageContaining("permission denied"));
    }

    @Test
    void askingAgainGivesANewPassword() {
        assertThat(reader().password()).isNotEqualTo(reader().password());
    }

    @Test
    void someoneElsesRoleIsLeftAlone() {
        database().execute("CREATE ROLE " + role);

        assertThat(grant().failure()).contains("for another purpose");
    }

    private static long number(DatabaseAddress database, String sql) {
        return database.inTransaction(connection -> Jdbc.number(connection, sql));
    }
}

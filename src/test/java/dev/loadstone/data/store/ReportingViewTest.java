package dev.loadstone.data.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Refusal;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class ReportingViewTest {
    private static final String STORE = "type: master, key: [K], fields: ";

    private final Warehouse warehouse = new Warehouse();

    @Test
    void anInitialDateIsNull() {
        warehouse.define(STORE + "{K: int, DAY: date}");
        warehouse.load("1|", "2|2024-01-31");
        assertThat(warehouse.query("SELECT coalesce(day::text, 'none') FROM bw.$s ORDER BY k"))
                .containsExactly("none", "2024-01-31");
    }

    @Test
    void grantsAndUsersViewsSurviveChanges() {
        warehouse.define(STORE + "{K: int, NAME: char(3), AMOUNT: 'dec(5,2)', N: int, UNUSED: int}");
        warehouse.load("1|Ann|1.50|7");
        warehouse.execute("""
                GRANT SELECT ON bw.$s TO pg_monitor; GRANT SELECT (name, unused) ON bw.$s TO PUBLIC;
                CREATE VIEW public.$mine WITH (security_barrier) AS SELECT name || amount AS line FROM bw.$s""");

        warehouse.define(STORE + "{AMOUNT: 'dec(9,3)', K: int, NAME: char(9), N: int, UNUSED: int, ADDED: time}");
        warehouse.define(STORE + "{AMOUNT: 'dec(9,3)', K: int, NAME: char(9), N: int8, ADDED: time}");

        assertThat(warehouse.query("SELECT line FROM public.$mine")).containsExactly("Ann1.500");
        assertThat(warehouse.query("""
                SELECT concat_ws(' ', has_table_privilege('pg_monitor', 'bw.$s', 'SELECT'), has_column_privilege('public', 'bw.$s', 'name', 'SELECT'),
                                 has_table_privilege('public', 'bw.$s', 'SELECT'), reloptions)
                FROM pg_class WHERE oid = 'public.$mine'::regclass""")).containsExactly("t t f {security_barrier=true}");
    }

    @Test
    void aChangeThatWouldBreakAUsersViewIsRefusedWithItsName() {
        warehouse.define(STORE + "{K: int, V: int}");
        warehouse.load("1|0");
        warehouse.execute("CREATE VIEW public.$mine AS SELECT v FROM bw.$s");

        assertThat(warehouse.refusalOf(STORE + "{K: int}"))
                .singleElement()
                .asString()
                .containsIgnoringCase(warehouse.own("$mine"));
        assertThatThrownBy(() -> warehouse.apply(Model.EMPTY))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("mine");
        assertThat(warehouse.query("SELECT v FROM public.$mine")).containsExactly("0");
    }

    @Test
    void aUsersViewThatHasTheStoresNameStays() {
        warehouse.execute("CREATE VIEW bw.$s AS SELECT 42 AS k");
        assertThat(warehouse.refusalOf(STORE + "{K: int}"))
                .singleElement()
                .asString()
                .contains("name is taken");
        assertThat(warehouse.query("SELECT k FROM bw.$s")).containsExactly("42");
    }

    @Test
    void aUnionFollowsItsMembers() {
        warehouse.define("type: write-optimized, fields: {M: numc(2), AMOUNT: 'dec(5,1)', DAY: date}");
        warehouse.define("$C", "type: cube, key: [M], fields: {M: numc(3), AMOUNT: 'dec(5,2)'}");
        warehouse.define("$U", "type: union, of: [$S, $C]");
        warehouse.load("9|1.5|20240131", "1|2.5");
        warehouse.loadInto("$C", "7|1.25", "5|1", "7|1");
        assertThat(warehouse.rows("$U"))
                .containsExactly(
                        warehouse.own("009|1.50|2024-01-31|$S"),
                        warehouse.own("001|2.50||$S"),
                        warehouse.own("005|1.00||$C"),
                        warehouse.own("007|2.25||$C"));

        warehouse.define("$C", "type: cube, key: [M], fields: {M: numc(4), AMOUNT: 'dec(5,2)', N: int}");
        assertThat(warehouse.query(
                        "SELECT concat_ws(' ', m, amount, n, day) FROM bw.$u WHERE infoprov = '$S' ORDER BY m"))
                .containsExactly("0001 2.50 0", "0009 1.50 0 2024-01-31");
    }

    @Test
    void aReportThatIsOlderThanARebuildFailsRatherThanFindingNoRows() throws SQLException {
        warehouse.define(STORE + "{K: int, V: int}");
        warehouse.load("1|5");
        try (Connection report = Warehouse.transaction()) {
            Snapshot.export(report);
            warehouse.define(STORE + "{K: int, V: int8}");

            assertThatThrownBy(() -> Jdbc.number(report, warehouse.own("SELECT sum(v) FROM bw.$s")))
                    .isInstanceOfSatisfying(
                            SQLException.class,
                            failure -> assertThat(failure.getSQLState()).isEqualTo("40001"));
        }
        assertThat(warehouse.query("SELECT sum(v) FROM bw.$s")).containsExactly("5");
    }
}

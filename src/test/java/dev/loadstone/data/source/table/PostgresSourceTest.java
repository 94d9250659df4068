package dev.loadstone.data.source.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest.Scope;
import dev.loadstone.data.source.Loads;
import dev.loadstone.data.source.SourcePreview;
import dev.loadstone.data.source.TypeHints;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PostgresSourceTest {
    private final Loads loads = new Loads();

    @BeforeEach
    void connect() {
        loads.connect();
    }

    @AfterEach
    void dropTheDatabase() {
        loads.close();
    }

    private void sql(String sql) {
        loads.database().execute(sql);
    }

    private void source(String table, String key, String fields) {
        loads.define("{kind: source, name: IN, table: {connection: ERP, name: '" + table + "'}, key: [" + key
                + "], fields: {" + fields + "}}");
    }

    @Test
    void keyRangesHoldEachRowOnceAsItWasWhenTheLoadBegan() {
        sql("""
                CREATE SCHEMA "Erp"; CREATE TABLE "Erp"."/BIC/Items" (client char(3), "/BIC/DOC" text, PRIMARY KEY (client, "/BIC/DOC"));
                INSERT INTO "Erp"."/BIC/Items" SELECT '1', unnest(ARRAY['e?', 'a''', 'c\\', 'b{fn}', 'd', 'f'])""");
        source("erp./bic/items", "", "DOC: char(9)");
        Loads.Result result = loads.run(
                loads.request("IN", Scope.FULL, 2, Map.of()), () -> sql("DELETE FROM \"Erp\".\"/BIC/Items\""));
        assertThat(result.packages()).containsExactly(List.of("a'", "b{fn}"), List.of("c\\", "d"), List.of("e?", "f"));
        assertThat(loads.full("IN", 2).packages()).isEmpty();
    }

    @Test
    void numericKeysAreOrderedAsNumbersEvenForATextField() {
        sql("CREATE TABLE t AS SELECT generate_series(11, 8, -1) k; ALTER TABLE t ADD PRIMARY KEY (k)");
        source("t", "", "K: char(2)");
        assertThat(loads.full("IN", 1).rows()).containsExactly("8", "9", "10", "11");
    }

    @Test
    void tablesAndViewsWithoutAUniqueKeyLoseNoRow() {
        sql("""
                CREATE TABLE t (k int, v int); INSERT INTO t VALUES (2, 1), (1, 2), (2, 3), (NULL, 4), (2, 1);
                CREATE VIEW w AS SELECT * FROM t;
                CREATE TABLE parent (k int PRIMARY KEY, v int); CREATE TABLE child () INHERITS (parent);
                INSERT INTO parent VALUES (1, 1); INSERT INTO child VALUES (1, 1)""");
        source("w", "", "K: int, V: int");
        assertThat(loads.full("IN", 2).rows()).containsExactly("2 1", "1 2", "2 3", "0 4", "2 1");
        source("t", "K", "K: int, V: int");
        assertThat(loads.full("IN", 2).rows()).containsExactly("1 2", "2 1", "2 3", "2 1", "0 4");
        source("parent", "", "K: int, V: int");
        assertThat(loads.full("IN", 1).rows()).containsExactly("1 1", "1 1");
    }

    @Test
    void columnsOfOtherTypesAreConvertedAndNullIsInitial() {
        sql("""
                CREATE TABLE t (k int PRIMARY KEY, a bigint, b text, c boolean, d timestamptz, e timestamp, f numeric, g date,
                                h time, i float8, j char(5), l uuid);
                INSERT INTO t VALUES (1, 42, '20240131', true, '2024-01-31 23:30:00.5-02', '2024-01-31 13:05', 1.50, 'infinity',
                                      '13:05:00.7', 0.1, 'x', '00000000-0000-0000-0000-000000000001');
                INSERT INTO t VALUES (2)""");
        source(
                "t",
                "",
                "A: numc(4), B: date, C: char(1), D: numc(14), E: date, F: 'dec(5,1)', G: date, H: time, I: float, J: string, L: string");
        List<String> expected = List.of(
                "0042 2024-01-31 X 20240201013000 2024-01-31 1.5 9999-12-31 13:05:00 0.1 x 00000000-0000-0000-0000-000000000001",
                "0000   00000000000000  0.0  00:00:00 0  ");
        assertThat(loads.full("IN", 9).rows()).isEqualTo(expected);
        ExtractedRows sample =
                loads.database().inTransaction(c -> loads.extractor().sample(c, loads.model(), Name.of("IN"), 9));
        assertThat(sample.texts(
                        RowType.ofPackage(loads.model().source(Name.of("IN")).fields())))
                .extracting(row -> String.join(" ", row.values()))
                .isEqualTo(expected);
    }

    @Test
    void aValueThatDoesNotFitFailsItsRowOnly() {
        sql("""
                CREATE TABLE t (k int PRIMARY KEY, a text, b numeric(9,2), c numeric(9,3), d bigint);
                INSERT INTO t VALUES (1, 'long', 1, 1, 1), (2, 'ok', 'NaN', 1, 1), (3, 'ok', 1000, 1, 1),
                                     (4, 'ok', 1, 1.005, 1), (5, 'ok', 1, 1, 3000000000), (6, 'ok', 1, 1, 1)""");
        source("t", "", "A: char(2), B: 'dec(5,2)', C: 'dec(5,2)', D: int");
        Loads.Result result = loads.full("IN", 9);
        assertThat(result.faults())
                .extracting(fault -> fault.record() + " " + fault.field())
                .containsExactly("1 A", "2 B", "3 B", "4 C", "5 D");
        assertThat(result.rows()).contains("long 1.00 1.00 1", "ok 1.00 1.005 1", "ok 1.00 1.00 1");
    }

    @Test
    void theFilterRunsInTheSource() {
        sql("CREATE VIEW w AS SELECT k::varchar(4) AS k, 10 / (k - 2) AS v FROM generate_series(1, 3) k");
        source("w", "", "K: char(4), V: int");
        assertThat(loads.run(loads.request("IN", Scope.FULL, 9, Loads.only("K", "3")))
                        .rows())
                .containsExactly("3 10");
        assertThatThrownBy(() -> loads.full("IN", 9))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("ERP", "division by zero");
    }

    @Test
    void aSourceCannotWrite() {
        sql("CREATE SEQUENCE s; CREATE VIEW w AS SELECT nextval('s') AS k");
        source("w", "", "K: int8");
        assertThatThrownBy(() -> loads.full("IN", 9)).hasMessageContaining("read-only");
    }

    @Test
    void aLostConnectionIsNamed() {
        sql("CREATE TABLE t (k int PRIMARY KEY); INSERT INTO t VALUES (1)");
        source("t", "", "K: int");
        Runnable disconnect = () -> sql("""
                SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
                WHERE datname = current_database() AND application_name = 'Loadstone source'""");
        assertThatThrownBy(() -> loads.run(loads.request("IN", Scope.FULL, 9, Map.of()), disconnect))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("The connection ERP was lost");
    }

    @Test
    void cancellingEndsAQueryThatWouldNotReturn() throws SQLException {
        sql("CREATE VIEW w AS SELECT pg_sleep(600)::text AS k");
        source("w", "", "K: string");
        try (Connection connection = loads.database().open();
                Extraction extraction =
                        loads.extractor().plan(connection, loads.request("IN", Scope.FULL, 9, Map.of()))) {
            CompletableFuture<Void> cancelling = CompletableFuture.runAsync(() -> {
                while (loads.database()
                                .number(
                                        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'")
                        == 0) {
                    Thread.onSpinWait();
                }
                extraction.cancel();
            });
            assertThatThrownBy(extraction::next).isInstanceOf(Conflict.class).hasMessageContaining("stopped");
            cancelling.join();
        }
    }

    @Test
    void whatIsMissingIsNamed() {
        sql("CREATE TABLE public.items (doc int)");
        source("public.item", "", "DOC: int");
        assertThatThrownBy(() -> loads.full("IN", 9))
                .hasMessageContainingAll("no table or view public.item", "public.items?");
        source("items", "", "DOK: int");
        assertThatThrownBy(() -> loads.full("IN", 9)).hasMessageContainingAll("no column DOK", "DOC?");
        ConnectionDefinition erp = loads.model().connection(Name.of("ERP"));
        assertThatThrownBy(() -> loads.databases()
                        .test(new ConnectionDefinition(erp.name(), "", erp.url(), "", "NO_SUCH_VARIABLE"), null))
                .hasMessageContaining("NO_SUCH_VARIABLE");
        assertThatThrownBy(() -> loads.databases()
                        .test(new ConnectionDefinition(erp.name(), "", "jdbc:other:secret", "", null), null))
                .hasMessageContainingAll("jdbc:other:", "no-drivers")
                .hasMessageNotContaining("secret");
    }

    @Test
    void theDesignerGetsTablesFieldsAndTheKey() {
        sql("""
                CREATE TABLE public.t (item smallint, doc varchar(10), "Net value" numeric(15,2), note text, n bigint, PRIMARY KEY (doc, item));
                INSERT INTO t VALUES (1, '007', 2.5, NULL, 3)""");
        ConnectionDefinition erp = loads.model().connection(Name.of("ERP"));
        assertThat(loads.databases().test(erp, null)).startsWith("PostgreSQL");
        assertThat(loads.databases().tables(erp)).contains("public.t").noneMatch(name -> name.startsWith("pg_catalog"));
        SourcePreview preview = preview("public.t");
        assertThat(preview.fields())
                .extracting(field -> field.name() + " " + field.type())
                .containsExactly("ITEM int", "DOC char(3) alpha", "NET_VALUE dec(15,2)", "NOTE string", "N int8");
        assertThat(preview.key()).isEqualTo(Name.listOf("DOC", "ITEM"));
        assertThat(preview.rows())
                .singleElement()
                .extracting(row -> row.get("NET_VALUE"))
                .isEqualTo("2.50");
    }

    @Test
    void aTablesIdentifiersAreProposedZeroPaddedUnlessThatCouldMergeKeys() {
        sql("""
                CREATE TABLE public.u (doc varchar(10) PRIMARY KEY, customer text, kunde varchar(12), vendor int);
                INSERT INTO u SELECT n, n, lpad(n::text, 10, '0'), n FROM generate_series(1, 1500) n""");

        assertThat(preview("public.u").fields())
                .extracting(field -> field.type().toString())
                .containsExactly("char(10)", "char(10) alpha", "char(10) alpha", "int");
    }

    private SourcePreview preview(String table) {
        Name erp = Name.of("ERP");
        return TableSample.preview(
                loads.databases(),
                loads.model().connection(erp),
                new SourceDefinition.TableOrigin(erp, table, null, 0, null),
                TypeHints.NONE,
                5);
    }
}

package dev.loadstone.data.store.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.data.store.Warehouse;
import dev.loadstone.data.store.schema.StoreSchema;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Refusal;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoreSchemaTest {
    private final Warehouse warehouse = new Warehouse();

    @ParameterizedTest
    @ValueSource(strings = {"int", "'dec(12,0)'"})
    void rowsChangeLogAndRollbackSurviveAddedWidenedAndReorderedFields(String quantity) {
        warehouse.define("type: standard, key: [K], fields: {K: char(2), Q: int, UNUSED: date}");
        warehouse.load("A|1");
        Publication second = warehouse.load("A|2");
        warehouse.define("type: standard, key: [K], fields: {NOTE: numc(2), Q: " + quantity + ", K: char(5)}");

        assertThat(warehouse.rows()).containsExactly("00|2|A");
        assertThat(warehouse.changeLog()).containsExactly("00|1|A|N", "00|-1|A|X", "00|2|A|");
        warehouse.undo(second);
        warehouse.load("7|3|LONG");
        assertThat(warehouse.query("SELECT k || note || q FROM bw.$s ORDER BY 1"))
                .containsExactly("A001", "LONG073");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            char(6);       abc;        char(3);        abc
            char(6);       abcd;       char(3);
            char(6);       😀ä;        char(3);        😀ä
            char(6);       😀😀;       char(3);
            char(4) alpha; 12;         char(6) alpha;  000012
            char(4) alpha; 12;         char(2) alpha;  12
            char(4);       A1;         char(6) alpha;  A1
            string;        "a ";       char(3);
            numc(2);       7;          numc(4);        0007
            numc(4);       123;        numc(2);
            char(4);       1a;         numc(4);
            numc(4);       12;         int;            12
            char(9);       -1.50;      dec(5,1);       -1.5
            char(9);       abc;        int;
            int;           -12;        char(3);        -12
            int;           -12;        numc(3);
            int8;          2147483648; int;
            dec(5,2);      1.25;       dec(9,3);       1.250
            dec(5,2);      1.25;       dec(5,1);
            dec(5,2);      100;        dec(4,2);
            dec(5,2);      0.1;        float;          0.1
            dec(20,0);     12345678901234567891; float;
            float;         0.1;        dec(3,1);       0.1
            float;         1e300;      int8;
            date;          2024-02-29; char(8);        20240229
            char(10);      2024-02-29; date;           2024-02-29
            char(8);       20230229;   date;
            numc(8);       0;          date;           ""
            char(8);       13:05:00;   time;           13:05:00
            char(6);       250000;     time;
            time;          13:05:00;   numc(6);        130500
            """)
    void aTypeChangesOnlyIfTheValueIsKept(String from, String value, String to, @Nullable String expected) {
        warehouse.define("type: write-optimized, fields: {V: '" + from + "'}");
        warehouse.load(value);
        String changed = "type: write-optimized, fields: {V: '" + to + "'}";
        if (expected == null) {
            assertThat(warehouse.refusalOf(changed))
                    .singleElement()
                    .asString()
                    .contains("would lose or cut a value: a row has V '");
        } else {
            warehouse.define(changed);
            assertThat(warehouse.rows()).containsExactly(expected);
        }
    }

    @Test
    void allProblemsAreFoundAtOnce() {
        warehouse.define(
                "type: master, key: [K, L], fields: {K: int, L: int, ACCOUNT: char(6), NAME: char(9), AGE: int}");
        warehouse.load("1|1|400000|Alexander|40", "1|2|400000");
        assertThat(
                        warehouse.refusalOf(
                                "type: master, key: [K], fields: {K: int, L: int, ACCOUNT: char(6), NAME: char(4)}, "
                                        + "indexes: {BY_ACCOUNT: {fields: [ACCOUNT, K], unique: true}}, partitions: {field: K, parts: {P: [2]}}"))
                .containsExactly(
                        "Removing AGE would lose a value: a row has AGE '40'",
                        "Changing NAME from char(9) to char(4) would lose or cut a value: a row has NAME 'Alexander'",
                        "Rows with K '1' would fit no partition",
                        "The key cannot hold: several rows have K '1'",
                        "The unique index BY_ACCOUNT cannot hold: several rows have ACCOUNT '400000', K '1'");
    }

    @Test
    void aValueThatOnlyTheChangeLogHasIsNotCutEither() {
        warehouse.define("type: standard, key: [K], fields: {K: int, V: char(5)}");
        warehouse.load("1|long");
        warehouse.load("1|ok");
        assertThat(warehouse.refusalOf("type: standard, key: [K], fields: {K: int, V: char(2)}"))
                .singleElement()
                .asString()
                .contains("the change log has V 'long'");
    }

    @Test
    void theSumsOfACubeMustFitItsNewType() {
        warehouse.define("type: cube, key: [K], fields: {K: int, V: int}");
        warehouse.load("1|60", "1|30", "2|60", "2|60");
        assertThat(warehouse.refusalOf("type: cube, key: [K], fields: {K: int, V: 'dec(2,0)'}"))
                .singleElement()
                .asString()
                .contains("120");

        warehouse.define("type: cube, key: [K], fields: {K: int, V: 'dec(3,0)'}");
        assertThatThrownBy(() -> warehouse.load("2|900")).isInstanceOf(Refusal.class);
    }

    @Test
    void aKeyGrowsAndEarlierRequestsStillRollBack() {
        warehouse.define("type: standard, key: [K], fields: {K: int, V: int}");
        warehouse.load("1|1");
        Publication second = warehouse.load("1|2");
        warehouse.define("type: standard, key: [K, V], fields: {K: int, V: int}");
        warehouse.undo(second);
        warehouse.load("1|3");
        assertThat(warehouse.rows()).containsExactly("1|1", "1|3");
    }

    @Test
    void onlyAStoreWithoutDataChangesItsType() {
        warehouse.define("type: master, key: [K], fields: {K: int, V: int}");
        warehouse.undo(warehouse.load("1|1"));
        warehouse.define("type: cube, key: [K], fields: {K: int, V: int}");
        warehouse.load("1|1", "1|1");
        assertThat(warehouse.rows()).containsExactly("1|2");
        assertThat(warehouse.refusalOf("type: master, key: [K], fields: {K: int, V: int}"))
                .singleElement()
                .asString()
                .contains("cannot become");
    }

    @Test
    void aDroppedStoreLeavesNothingBehind() {
        warehouse.define(
                "type: standard, key: [K], fields: {K: int}, partitions: {field: K, parts: {A: [1], B: others}}");
        warehouse.define("$U", "type: union, of: [$S]");
        warehouse.load("1");
        warehouse.append(warehouse.begin(Warehouse.nextRequest()), 1, "2");
        assertThat(Warehouse.<List<String>>call(
                        connection -> StoreSchema.preview(connection, warehouse.model(), Model.EMPTY)))
                .containsExactly(warehouse.own("$S is deleted with its 1 row."));

        warehouse.apply(Model.EMPTY);
        assertThat(warehouse.query("SELECT relname FROM pg_class WHERE starts_with(upper(relname), '$')"))
                .isEmpty();
    }

    @Test
    void thePreviewSaysWhatWillHappenToAFilledStore() {
        warehouse.define("type: master, key: [K], fields: {K: int, V: char(2)}");
        Model next = warehouse.with(
                "$S", "type: master, key: [K], fields: {K: int, V: char(4), W: date}, indexes: {I: {fields: [V]}}");
        ConnectionSource.Work<List<String>> preview = connection -> {
            Snapshot.beginReadOnly(connection);
            return StoreSchema.preview(connection, warehouse.model(), next);
        };
        assertThat(Warehouse.call(preview)).isEmpty();

        warehouse.load("1|a", "2|b");
        assertThat(Warehouse.call(preview))
                .containsExactly(
                        warehouse.own("$S keeps its 2 rows where they are."),
                        "W is added, and is initial in these rows.",
                        "V changes from char(2) to char(4); every value fits.",
                        "The index I is built.");
    }

    @Test
    void aKeyOfMoreFieldsThanAnIndexTakesIsRefused() {
        List<String> names = IntStream.range(0, 33).mapToObj(n -> "F" + n).toList();
        assertThat(warehouse.refusalOf(
                        "type: master, key: " + names + ", fields: {" + String.join(": int, ", names) + ": int}"))
                .singleElement()
                .asString()
                .contains("32 columns");
    }

    @Test
    void indexesComeAndGoWhileAReportIsReading() throws SQLException {
        String store =
                "type: standard, key: [K], fields: {K: int, V: int}, partitions: {field: K, parts: {A: [1], B: others}}";
        warehouse.define(store + ", indexes: {OLD: {fields: [V]}}");
        warehouse.load("1|1", "2|2");
        try (Connection report = Warehouse.transaction()) {
            Jdbc.execute(report, warehouse.own("SELECT * FROM bw.$s"));
            warehouse.define(store + ", indexes: {NEW: {fields: [V, K], unique: true}}");
        }
        assertThat(Warehouse.call(warehouse.content()::indexes)).singleElement().satisfies(index -> {
            assertThat(index)
                    .extracting(IndexUse::name, IndexUse::fields, IndexUse::unique)
                    .containsExactly("NEW", List.of("V", "K"), true);
            assertThat(index.bytes()).isPositive();
        });

        Publication next = warehouse.load("3|3");
        Warehouse.run(connection -> StoreMaintenance.afterPublishing(connection, warehouse.store(), next));
        assertThat(Warehouse.DATABASE.number(
                        "SELECT count(*) FROM pg_index WHERE indrelid = ?::regclass",
                        StoreTables.rowsOf(warehouse.store().name())))
                .as("the primary key and NEW")
                .isEqualTo(2);
    }

    @Test
    void theScansOfAnIndexAreCounted() {
        warehouse.define("type: write-optimized, fields: {V: int}, indexes: {BY_V: {fields: [V]}}");
        warehouse.load("1");
        Warehouse.run(
                connection -> Jdbc.execute(
                        connection,
                        warehouse.own(
                                "SET LOCAL enable_seqscan = off; SELECT * FROM bw.$s WHERE v = 1; SELECT pg_stat_force_next_flush()")));
        assertThat(Warehouse.call(warehouse.content()::indexes).get(0).scans()).isEqualTo(1);
    }
}

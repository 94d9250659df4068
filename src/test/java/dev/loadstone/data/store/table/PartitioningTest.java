package dev.loadstone.data.store.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.store.Warehouse;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartitioningTest {
    private final Warehouse warehouse = new Warehouse();

    private static String store(String storeType, String fieldType, String parts) {
        return "type: %s, key: [P], fields: {P: '%s', V: int}, partitions: {field: P, parts: {%s}}"
                .formatted(storeType, fieldType, parts);
    }

    private List<String> problems(String parts) {
        return Partitioning.check(
                        warehouse.with("$S", store("cube", "numc(4)", parts)).store(Name.of(warehouse.own("$S"))))
                .stream()
                .map(Problem::message)
                .toList();
    }

    private Map<String, Long> sizes() {
        return Warehouse.call(warehouse.content()::partitions).stream()
                .collect(Collectors.toMap(StoreContent.PartitionSize::name, StoreContent.PartitionSize::rows));
    }

    @Test
    void partsMayTouchButNotOverlap() {
        assertThat(problems("A: [{to: 2023}, 2020], B: [2024], C: [{from: 2025}], D: others"))
                .isEmpty();
        assertThat(problems("A: [{to: 2023}], B: [2023, 2030], C: [{from: 2025}]"))
                .containsExactly(
                        "The parts A and B overlap: both hold '2023'", "The parts C and B overlap: both hold '2030'");
    }

    @Test
    void partsHoldValuesAndRangesOfTheirField() {
        assertThat(problems("A: [{pattern: '2*'}], B: [x], C: [{from: 9, to: 1}], D: others, E: others"))
                .containsExactly(
                        "A part holds values and ranges only, no pattern and no 'not'",
                        "P: 'x' is not made of digits, as numc(4) must be",
                        "The range from '9' to '1' is empty, as it ends before it begins",
                        "Only one part can hold the others, and D already does");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            char(2);  AB;         AC;         zz
            char(3);  A;          A!;         ZZZ
            string;   a;          a b;        b
            numc(2);  09;         10;         99
            int;      -1;         0;          2147483647
            int8;     0;          1;          9223372036854775807
            dec(3,1); 1.9;        2.0;        99.9
            float;    0.1;        0.10000000000000002; 1.7976931348623157E308
            date;     00000000;   0001-01-01; 9999-12-31
            time;     23:59:58;   23:59:59;   24:00:00
            """)
    void javaAndPostgresqlAgreeOnThePartOfAValue(String type, String value, String next, String last) {
        warehouse.define(store("master", type, "ONE: ['%s'], LAST: ['%s'], REST: others".formatted(value, last)));
        warehouse.load(value, next, last);

        assertThat(sizes()).isEqualTo(Map.of("ONE", 1L, "LAST", 1L, "REST", 1L));
        assertThat(Warehouse.parse(warehouse.store(), List.of(value, next, last)))
                .map(new RowCheck(warehouse.store())::partitionOf)
                .isEqualTo(Name.listOf("ONE", "REST", "LAST"));
        assertThat(Warehouse.DATABASE.texts("SELECT split_part(relname, '$', 3) FROM "
                        + StoreTables.rowsOf(warehouse.store().name())
                        + " r JOIN pg_class c ON c.oid = r.tableoid ORDER BY p"))
                .containsExactly("one", "rest", "last");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            cube;            numc(4); 2023;       2024
            standard;        char(4); 2023;       2024
            standard;        dec(5,1); 2023;      2024
            write-optimized; int;     2023;       2024
            write-optimized; date;    2023-12-31; 2024-01-31
            cube;            date;    2023-12-31; 2024-01-31
            master;          date;    2023-12-31; 2024-01-31
            """)
    void aQueryOnTheViewReadsOnlyThePartitionThatItNeeds(
            String storeType, String fieldType, String old, String wanted) {
        warehouse.define(
                store(storeType, fieldType, "OLD: [{to: '%s'}], WANTED: ['%s'], REST: others".formatted(old, wanted)));
        warehouse.define("$U", "type: union, of: [$S]");
        warehouse.load("|1", old + "|2", wanted + "|3");

        for (String view : List.of("bw.$s", "bw.$u")) {
            String query = "SELECT v FROM " + view + " WHERE p = '" + wanted + "'";
            assertThat(String.join("\n", warehouse.query("EXPLAIN " + query)))
                    .contains("$wanted")
                    .doesNotContain("$old", "$rest");
            assertThat(warehouse.query(query)).containsExactly("3");
            assertThat(warehouse.query("SELECT sum(v) FROM " + view)).containsExactly("6");
        }
    }

    @Test
    void partsAreAddedSplitAndMergedOnAFilledStore() {
        warehouse.define("type: cube, key: [P], fields: {P: numc(4), V: int}");
        Publication first = warehouse.load("2022|1", "2023|2", "2023|2");
        warehouse.define(store("cube", "numc(4)", "OLD: [{to: 2023}], NEW: [2024]"));
        warehouse.load("2024|3");
        assertThat(sizes()).isEqualTo(Map.of("OLD", 2L, "NEW", 1L));

        warehouse.define(store("cube", "numc(4)", "OLD: [{to: 2022}], NEW: [{from: 2023}]"));
        assertThat(sizes()).isEqualTo(Map.of("OLD", 1L, "NEW", 2L));
        assertThat(warehouse.refusalOf(store("cube", "numc(4)", "NEW: [{from: 2023}]")))
                .containsExactly("Rows with P '2022' would fit no partition");
        warehouse.undo(first);
        assertThat(warehouse.rows()).containsExactly("2024|3");
    }
}

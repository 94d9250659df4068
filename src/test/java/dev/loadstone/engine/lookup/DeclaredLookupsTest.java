package dev.loadstone.engine.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.row.Row;
import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.plan.TransformationPlan;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeclaredLookupsTest {
    private static final String STRATEGIES = "row package load shared auto";
    private static final Warehouse WAREHOUSE = new Warehouse("""
            {kind: store, name: MAT, type: master, key: [MAT], fields: {MAT: int, GRP: char(4), TEXT: string}}
            ---
            {kind: store, name: VENDOR, type: master, key: [VENDOR], fields: {VENDOR: char(4) alpha, LAND: char(2), GRP: char(4)}}
            ---
            {kind: store, name: EMP, type: master, key: [ID], time-dependent: [GRP], fields: {ID: int, GRP: char(4)}}
            ---
            {kind: store, name: RATES, type: standard, key: [CUR, DAY], fields: {CUR: char(3), DAY: date, GRP: char(4)}}
            ---
            {kind: store, name: TIERS, type: master, key: [QTY], fields: {QTY: "dec(3,0)", STEP: numc(3), GRP: char(4)}}
            ---
            {kind: store, name: TOTALS, type: cube, key: [PLANT], fields: {PLANT: char(4), GRP: int}}
            ---
            {kind: store, name: LOG, type: write-optimized, fields: {LAND: char(2), GRP: char(4)}}
            ---
            {kind: store, name: BOTH, type: union, of: [VENDOR, LOG]}
            """)
            .load(
                    "MAT",
                    IntStream.range(0, 50)
                            .mapToObj(n -> n + ",G" + n + ",text " + n)
                            .toList())
            .load("VENDOR", List.of("3,CA,C", "1,CA,A", "2,DE,B", "a\"\\',FR,Q"))
            .load("EMP", List.of("1,A,20060101,20061231", "1,B,20070101,20071231", "1,NOW,20200101,99991231"))
            .load("RATES", List.of("USD,20240101,U1", "USD,20240110,U10", "CAD,20240105,C5"))
            .load("TIERS", List.of("0,0,LOW", "100,100,HIGH"))
            .load("TOTALS", List.of("P1,2", "P2,5"))
            .load("TOTALS", List.of("P1,3"))
            .load("LOG", List.of("IT,Z", "IT,A"));

    private final SharedBuffers buffers = new SharedBuffers(1 << 24);
    private final List<String> items =
            IntStream.range(0, 1000).mapToObj(n -> "" + n % 60).toList();

    private record Run(List<String> values, ReadFigures figures) {
        List<Long> counts() {
            return List.of(figures.reads(), figures.found(), figures.hits(), figures.queries());
        }
    }

    @Test
    void eachStrategyCountsItsReadsHitsAndQueries() {
        assertThat(materials(buffers, "row").counts()).containsExactly(1000L, 840L, 0L, 1000L);
        assertThat(materials(buffers, "package").counts()).containsExactly(1000L, 840L, 400L, 10L);
        assertThat(materials(buffers, "load").counts()).containsExactly(1000L, 840L, 999L, 1L);
        assertThat(buffers.list()).isEmpty();
        assertThat(materials(buffers, "shared").counts()).containsExactly(1000L, 840L, 999L, 1L);
        assertThat(materials(buffers, "shared").counts()).containsExactly(1000L, 840L, 1000L, 0L);
    }

    @Test
    void autoSaysWhatItChoseAndWhy() {
        ReadFigures figures = materials(buffers, "auto").figures();

        assertThat(figures.strategy()).isEqualTo("shared");
        assertThat(figures.reason()).contains("small");
    }

    @Test
    void aSharedBufferIsListedServesOtherFieldsAndCanBeFreed() {
        materials(buffers, "shared");
        Run texts = run(
                WAREHOUSE, buffers, "K: int", "{store: MAT, match: {MAT: K}, strategy: shared}", "TEXT", List.of("7"));

        assertThat(texts.values()).containsExactly("text 7");
        assertThat(texts.figures().queries()).isZero();
        assertThat(buffers.list()).singleElement().satisfies(buffer -> {
            assertThat(List.of(buffer.store(), buffer.rows(), buffer.hits())).isEqualTo(List.of("MAT", 50L, 1000L));
            assertThat(buffers.free(buffer.id())).isTrue();
        });
        assertThat(materials(buffers, "shared").figures().queries()).isOne();
    }

    @Test
    void aSharedBufferNeverGoesStale() {
        Warehouse changing =
                new Warehouse("{kind: store, name: MAT, type: master, key: [MAT], fields: {MAT: int, GRP: char(4)}}");
        for (String group : List.of("OLD", "NEW")) {
            changing.load("MAT", List.of("1," + group));
            assertThat(run(
                                    changing,
                                    buffers,
                                    "K: int",
                                    "{store: MAT, match: {MAT: K}, strategy: shared}",
                                    "GRP",
                                    List.of("1"))
                            .values())
                    .containsExactly(group);
        }
        assertThat(buffers.list()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"load", "shared", "auto"})
    void aStorePastTheBudgetIsReadPerPackage(String strategy) {
        SharedBuffers small = new SharedBuffers(3_000);
        Run run = materials(small, strategy);

        assertThat(run.values()).isEqualTo(materials(buffers, "load").values());
        assertThat(run.figures().strategy()).isEqualTo("package");
        assertThat(run.figures().reason()).contains("do not fit");
        assertThat(small.allowance().take(3_000)).as("nothing stays reserved").isTrue();
    }

    @Test
    void aPackagePastTheBudgetIsReadRowByRow() {
        Run run = materials(new SharedBuffers(0, 0, 0), "package");

        assertThat(run.values()).isEqualTo(materials(buffers, "load").values());
        assertThat(run.figures().strategy()).isEqualTo("row");
    }

    @Test
    void manyWorkersFillABufferOnce() {
        TransformationPlan plan = WAREHOUSE.plan("K: int", "{store: MAT, match: {MAT: K}, strategy: load}", "GRP");
        try (LoadReads reads =
                new LoadReads(buffers, WAREHOUSE.model(), plan, LocalDate.of(2024, 1, 1), 0, Buffering.AUTO)) {
            List<CompletableFuture<Run>> workers = Stream.generate(() -> CompletableFuture.supplyAsync(
                            () -> work(WAREHOUSE, reads, plan, items), task -> new Thread(task).start()))
                    .limit(4)
                    .toList();
            assertThat(workers.stream()
                            .mapToLong(worker -> worker.join().figures().queries())
                            .sum())
                    .isOne();
        }
    }

    @Test
    void keysAreConvertedAndThoseThatCannotBeAreNotFound() {
        everyStrategyGives(
                "K: char(9)",
                "store: VENDOR, match: {VENDOR: K}",
                List.of("1", "000000002", "too long", "a\"\\'"),
                "A",
                "B",
                "-",
                "Q");
        everyStrategyGives("K: char(9)", "store: MAT, match: {MAT: K}", List.of("007", "seven"), "G7", "-");
    }

    @Test
    void theFirstRowInKeyOrderThatPassesWhereWins() {
        everyStrategyGives("K: char(2)", "store: VENDOR, match: {LAND: K}", List.of("CA", "DE", "US"), "A", "B", "-");
        everyStrategyGives(
                "K: char(2)", "store: VENDOR, match: {LAND: K}, where: {GRP: [{not: A}]}", List.of("CA"), "C");
        everyStrategyGives("K: char(2)", "store: LOG, match: {LAND: K}", List.of("IT"), "Z");
    }

    @Test
    void aKeyDatePicksTheIntervalAndDefaultsToTheDayOfTheLoad() {
        everyStrategyGives(
                "K: int, D: date",
                "store: EMP, match: {ID: K}, key-date: D",
                List.of("1,20061231", "1,20070101", "1,20080101", "1,", "2,20070101"),
                "A",
                "B",
                "-",
                "-",
                "-");
        everyStrategyGives("K: int", "store: EMP, match: {ID: K}", List.of("1"), "NOW");
    }

    @Test
    void latestPicksTheLastRowOnOrBefore() {
        everyStrategyGives(
                "K: char(3), D: date",
                "store: RATES, match: {CUR: K}, latest: {DAY: D}",
                List.of("USD,20240109", "USD,20240110", "CAD,20240104", "CAD,20300101"),
                "U1",
                "U10",
                "-",
                "C5");
        everyStrategyGives("D: date", "store: RATES, latest: {DAY: D}", List.of("20240106", "20231231"), "C5", "-");
    }

    @Test
    void latestNeitherRoundsANumberUpNorLosesOneThatIsTooLarge() {
        List<String> amounts = List.of("99.50", "100.00", "5000.00", "-0.40");
        for (String field : List.of("QTY", "STEP")) {
            everyStrategyGives(
                    "N: 'dec(9,2)'", "store: TIERS, latest: {" + field + ": N}", amounts, "LOW", "HIGH", "HIGH", "-");
        }
    }

    @Test
    void cubesAreReadSummedAndUnionsAcrossTheirMembers() {
        everyStrategyGives("K: char(4)", "store: TOTALS, match: {PLANT: K}", List.of("P1", "P2"), "5", "5");
        everyStrategyGives("K: char(2)", "store: BOTH, match: {LAND: K}", List.of("DE", "IT"), "B", "Z");
    }

    private void everyStrategyGives(String fields, String lookup, List<String> rows, String... expected) {
        for (String strategy : STRATEGIES.split(" ", -1)) {
            assertThat(run(WAREHOUSE, buffers, fields, "{" + lookup + ", strategy: " + strategy + "}", "GRP", rows)
                            .values())
                    .as(strategy)
                    .containsExactly(expected);
        }
    }

    private Run materials(SharedBuffers memory, String strategy) {
        return run(
                WAREHOUSE, memory, "K: int", "{store: MAT, match: {MAT: K}, strategy: " + strategy + "}", "GRP", items);
    }

    private static Run run(
            Warehouse warehouse, SharedBuffers memory, String fields, String lookup, String field, List<String> rows) {
        TransformationPlan plan = warehouse.plan(fields, lookup, field);
        try (LoadReads reads =
                new LoadReads(memory, warehouse.model(), plan, LocalDate.of(2024, 1, 1), rows.size(), Buffering.AUTO)) {
            return work(warehouse, reads, plan, rows);
        }
    }

    private static Run work(Warehouse warehouse, LoadReads reads, TransformationPlan plan, List<String> rows) {
        return warehouse.read(connection -> {
            WorkerReads worker = reads.forWorker(connection);
            Lookup lookup = worker.lookups().get(0);
            List<String> values = new ArrayList<>();
            List<ReadFigures> figures = new ArrayList<>();
            for (int from = 0; from < rows.size(); from += 100) {
                List<Row> sourcePackage =
                        Warehouse.rows(plan.sourceFields(), rows.subList(from, Math.min(rows.size(), from + 100)));
                lookup.beginPackage(sourcePackage);
                Row[] found = new Row[sourcePackage.size()];
                lookup.findAll(sourcePackage, found);
                for (Row row : found) {
                    values.add(row == null ? "-" : row.get(0).toString());
                }
                figures.addAll(worker.endPackage());
            }
            return new Run(values, figures.stream().reduce(ReadFigures::plus).orElseThrow());
        });
    }
}

package dev.loadstone.engine.lookup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CompiledRoutines;
import dev.loadstone.abap.SnippetHost;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The SELECTs of a transformation's routines, over several packages and workers. */
class RoutineReadsTest {
    private static final int PACKAGES = 3;
    private static final int PACKAGE_SIZE = 20;

    private record Run(List<String> values, long queries) {}

    @Test
    void fieldRoutinesOnOneTableNeedOneQueryPerPackage() {
        assertThat(queriesOf("""
                rules:
                  A: {routine: "SELECT SINGLE rate FROM cond INTO RESULT WHERE doc = SOURCE_FIELDS-doc AND grp = 'GR1'."}
                  B:
                    routine: |
                      SOURCE_FIELDS-doc = SOURCE_FIELDS-doc + 0.
                      SELECT SINGLE rate FROM cond INTO RESULT WHERE doc = SOURCE_FIELDS-doc AND grp = 'GR2'.
                      IF sy-subrc <> 0. RAISE EXCEPTION TYPE cx_rsrout_skip_val. ENDIF.""", 1)).isEqualTo(PACKAGES);
    }

    @Test
    void aRehearsalLeavesTheSourceRowAndTheRoutinesDataAsTheyAre() {
        assertThat(queriesOf("""
                global: CLASS-DATA calls TYPE i.
                rules:
                  A:
                    routine: |
                      calls = calls + 1.
                      SOURCE_FIELDS-doc = SOURCE_FIELDS-doc + calls.
                      SELECT SINGLE rate FROM cond INTO RESULT WHERE doc = SOURCE_FIELDS-doc.
                  B: {routine: "RESULT = SOURCE_FIELDS-doc + calls."}""", 1)).isEqualTo(PACKAGES);
    }

    @Test
    void libraryCodeIsRehearsedWithItsCaller() {
        assertThat(queriesOf("""
                rules:
                  A: {routine: "CALL FUNCTION 'Z_RATE' EXPORTING doc = SOURCE_FIELDS-doc IMPORTING rate = RESULT EXCEPTIONS none = 1."}
                ---
                kind: library
                name: RATES
                code: |
                  FUNCTION z_rate IMPORTING VALUE(doc) TYPE n EXPORTING VALUE(rate) TYPE /bic/oirate EXCEPTIONS none.
                    SELECT SINGLE rate FROM cond INTO rate WHERE doc = doc AND grp = 'GR0'.
                    IF sy-subrc <> 0. RAISE none. ENDIF.
                  ENDFUNCTION.""", 1)).isEqualTo(PACKAGES);
    }

    @Test
    void whatDoesNotDependOnThePackageIsReadOnceForAllWorkers() {
        assertThat(queriesOf("""
                global: DATA rates TYPE STANDARD TABLE OF cond.
                start: |
                  DATA(doc) = 7.
                  SELECT * FROM cond INTO TABLE rates WHERE doc = doc.
                rules:
                  A: {routine: "RESULT = lines( rates )."}""", 3)).isOne();
    }

    @Test
    void aCancelledLoadReadsNoMore() {
        try (LoadReads reads = LoadReads.forRoutines(new SharedBuffers(0), Shop.WAREHOUSE.model())) {
            reads.cancel();
            assertThatThrownBy(() -> Shop.WAREHOUSE.read(connection -> AbapCompiler.runSnippet(
                            "SELECT COUNT(*) FROM cond.",
                            Shop.WAREHOUSE.model(),
                            SnippetHost.of("tester", reads.forWorker(connection)))))
                    .hasMessageContaining("cancelled");
        }
    }

    private static long queriesOf(String transformation, int workers) {
        Model model = Shop.WAREHOUSE.model().with(ModelYaml.read("""
                {kind: source, name: IN, file: {}, fields: {DOC: numc(6)}}
                ---
                {kind: store, name: OUT, type: write-optimized, fields: {A: "dec(9,2)", B: "dec(9,2)"}}
                ---
                kind: transformation
                name: FLOW
                source: IN
                target: OUT
                """ + transformation));
        Run buffered = run(model, Buffering.AUTO, workers);

        assertThat(buffered.values())
                .isEqualTo(run(model, Buffering.OFF, workers).values());
        return buffered.queries();
    }

    private static Run run(Model model, Buffering buffering, int workers) {
        TransformationPlan plan = TransformationPlanner.plan(model, model.transformation(Name.of("FLOW")))
                .orRefuse();
        CompiledRoutines code = AbapCompiler.compile(plan, model, buffering);
        List<String> values = new ArrayList<>();
        long queries = 0;
        try (LoadReads reads = new LoadReads(new SharedBuffers(1 << 26), model, plan, LocalDate.EPOCH, 0, buffering)) {
            for (int worker = 0; worker < workers; worker++) {
                queries += Shop.WAREHOUSE.read(connection -> work(plan, code, reads.forWorker(connection), values));
            }
        }
        return new Run(values, queries);
    }

    private static long work(TransformationPlan plan, CompiledRoutines code, WorkerReads worker, List<String> values) {
        Routines routines = code.newRoutines(SnippetHost.of("tester", worker));
        long queries = 0;
        for (int number = 1; number <= PACKAGES; number++) {
            List<String> docs = IntStream.range(number * 100, number * 100 + PACKAGE_SIZE)
                    .mapToObj(Integer::toString)
                    .toList();
            routines.beginPackage(number);
            List<Row> rows = routines.start(Warehouse.rows(plan.sourceFields(), docs));
            routines.beginRules(rows);
            for (Row source : rows) {
                Row target = RowType.ofPackage(plan.targetFields()).newRow();
                IntStream.range(0, plan.codedRules().size())
                        .forEach(rule -> routines.rule(rule).apply(source, new Row[0], target));
                values.add(source + " " + target);
            }
            queries +=
                    worker.endPackage().stream().mapToLong(ReadFigures::queries).sum();
        }
        return queries;
    }
}

package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.loadstone.abap.runtime.RecordingHost;
import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.abap.runtime.host.RoutineMessage;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What each kind of routine sees, and how it fails. */
class CompiledRoutinesTest {
    private static final String MODEL = """
            kind: source
            name: S
            file: {}
            fields: {DOC: char(4), N: int, DAY: date}
            exit: "%s"
            ---
            kind: store
            name: T
            type: write-optimized
            fields: {DOC: char(4), TEXT: char(30)}
            ---
            kind: library
            name: TOOLS
            code: |
              FORM invert USING n TYPE i CHANGING r TYPE i.
                r = 100 / n.
              ENDFORM.
              FORM broken. nothing = 1. ENDFORM.
            ---
            kind: transformation
            name: X
            source: S
            target: T
            """;

    private final RecordingHost host = new RecordingHost();
    private Model model = Model.EMPTY;
    private TransformationPlan plan;

    @Test
    void dataLivesForAPackageAndClassDataForAWorker() {
        CompiledRoutines compiled = compile("", """
                global: "CLASS-DATA kept TYPE i. DATA fresh TYPE i VALUE 10."
                global-2: "DATA also TYPE i. FORM count. ADD 1 TO: kept, fresh, also. ENDFORM."
                start: "PERFORM count."
                rules: {TEXT: {routine: "RESULT = |{ kept } { fresh } { also } { request } { datapackid }|."}}""");
        Routines routines = compiled.newRoutines(host);
        for (int number = 1; number <= 2; number++) {
            routines.beginPackage(number);
            routines.start(rows(1));
        }
        assertThat(text(routines, 1)).isEqualTo("2 11 2 42 000002");
        assertThat(text(compiled.newRoutines(host), 1)).startsWith("0 10 0");
    }

    @Test
    void theExitAndAnOldStyleStartRoutineChangeThePackageInPlace() {
        Routines routines = compile("DATA w TYPE s. w-n = 9. APPEND w TO c_t_data. DELETE c_t_data WHERE n = 1.", """
                start: |
                  LOOP AT DATA_PACKAGE.
                    IF DATA_PACKAGE-n = 2. DELETE DATA_PACKAGE. CONTINUE. ENDIF.
                    DATA_PACKAGE-day = sy-datum. MODIFY DATA_PACKAGE.
                  ENDLOOP.""")
                .newRoutines(host);
        List<Row> given = rows(1, 2, 3);
        List<Row> result = routines.start(routines.exit(given));
        assertThat(result).map(Row::toString).containsExactly("[D3, 3, 20240229, 3]", "[, 9, 20240229, 0]");
        assertThat(result.get(0)).isSameAs(given.get(2));
    }

    @Test
    void oldStyleRoutinesSeeTheParametersOfTheirForms() {
        Routines routines = compile("", """
                global: "DATA: total TYPE i, source_system TYPE string VALUE 'own', row TYPE _ty_s_SC_1_full."
                start: "DELETE DATA_PACKAGE INDEX 1. total = RECORD_ALL."
                rules:
                  TEXT:
                    routine: |
                      DATA entry TYPE rssm_s_errorlog_int.
                      entry-record = RECORD_NO. entry-msgty = 'W'. entry-msgv1 = 'Odd'.
                      APPEND entry TO G_T_ERRORLOG.
                      RESULT = |{ total } { source_system } { segid }|.""").newRoutines(host);
        routines.beginPackage(1);
        routines.start(rows(1, 2, 3));
        assertThat(text(routines, 1)).isEqualTo("3 own 0001");
        assertThat(host.messages()).map(RoutineMessage::text).containsExactly("Odd");
    }

    @Test
    void aFieldRoutineSkipsAbortsAndReports() {
        Routines routines = compile("", """
                rules:
                  TEXT:
                    routine: |
                      DATA MONITOR_REC TYPE rstmonitor.
                      RESULT = 'set'.
                      CASE SOURCE_FIELDS-n.
                        WHEN 1. RAISE EXCEPTION TYPE cx_rsrout_skip_record.
                        WHEN 2. RAISE EXCEPTION TYPE cx_rsrout_skip_val.
                        WHEN 3. RETURNCODE = 4.
                        WHEN 4. MONITOR_REC-msgty = 'E'. MONITOR_REC-msgv1 = 'No price'. APPEND MONITOR_REC TO MONITOR.
                          RAISE EXCEPTION TYPE cx_rsrout_skip_record.
                        WHEN 5. RAISE EXCEPTION TYPE cx_rsrout_abort.
                        WHEN 6. ABORT = 1.
                        WHEN OTHERS. RETURN.
                      ENDCASE.""").newRoutines(host);
        assertThat(Stream.of(1, 2, 3, 7).map(n -> text(routines, n))).containsExactly("skipped", "", "skipped", "set");
        assertThat(Stream.of(4, 5, 6)
                        .map(n -> catchThrowableOfType(RoutineFailure.class, () -> text(routines, n))
                                .extent()))
                .containsExactly(
                        RoutineFailure.Extent.ROW, RoutineFailure.Extent.REQUEST, RoutineFailure.Extent.REQUEST);
        assertThat(host.messages())
                .containsExactly(new RoutineMessage("E", Place.of("rules", "TEXT"), 8, 1, "No price"));
    }

    @Test
    void aFieldRoutineCannotChangeTheSourceRowForOtherRules() {
        Routines routines = compile(
                        "", "rules: {TEXT: {routine: 'SHIFT SOURCE_FIELDS-doc. RESULT = SOURCE_FIELDS-doc.'}}")
                .newRoutines(host);
        Row source = rows(7).get(0);
        Row target = RowType.ofPackage(plan.targetFields()).newRow();
        routines.rule(0).apply(source, new Row[0], target);
        assertThat(List.of(source.text(0), target.text(1))).containsExactly("D7", "7");
    }

    @Test
    void aRunTimeErrorNamesRoutineLineRecordAndValues() {
        Routines routines = compile("", """
                start: |
                  DATA r TYPE i.
                  LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>.
                    PERFORM invert USING <source_fields>-n CHANGING r.
                  ENDLOOP.""").newRoutines(host);
        RoutineFailure failure = catchThrowableOfType(RoutineFailure.class, () -> routines.start(rows(5, 0)));
        assertThat(List.of(failure.extent(), failure.where().toString(), failure.line(), failure.record()))
                .isEqualTo(List.of(RoutineFailure.Extent.REQUEST, "start", 3, 2));
        assertThat(failure).hasMessage("Division by zero: 100 / 0 (CX_SY_ZERODIVIDE) (in library.TOOLS, line 2)");
    }

    @Test
    void problemsComeAllAtOnceAndEachFaultOnce() {
        CompiledRoutines compiled = compile("", """
                global: "DATA total TYPE strng."
                start: |
                  total = 1. PERFORM broken.
                  LOOP AT SOURCE_PACKAGE INTO DATA(row) WHERE dok = 1.
                    APPEND row TO row.
                  ENDLOOP.
                  MODIFY /bic/at00 FROM row.""");
        assertThat(compiled.problems())
                .extracting(problem -> problem.where().toString(), Problem::line, Problem::message)
                .containsExactly(
                        tuple("global", 1, "Unknown type STRNG. Did you mean STRING?"),
                        tuple("start", 2, "Unknown component DOK. Did you mean DOC?"),
                        tuple("start", 3, "Expected an internal table, found type structure (DOC, N, DAY, RECORD)."),
                        tuple(
                                "start",
                                5,
                                "Writing to the database is not supported: a routine only reads the stores."));
        assertThat(AbapCompiler.checkLibrary(model.all(LibraryDefinition.class).get(0), model)
                        .problems())
                .extracting(Problem::object, problem -> problem.where().toString(), Problem::line)
                .containsExactly(tuple("TOOLS", "code", 4));
    }

    @Property(tries = 25, seed = "8")
    void aFilterRoutineSelectsWhatItsRangesContain(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> options = List.of("EQ", "NE", "BT", "NB", "GE", "GT", "LE", "LT");
        String ranges = IntStream.range(0, 1 + random.nextInt(3))
                .mapToObj(row ->
                        "l_t_range-sign = '%s'. l_t_range-option = '%s'. l_t_range-low = %d. l_t_range-high = %d. APPEND l_t_range.\n"
                                .formatted(
                                        random.nextInt(4) == 0 ? "E" : "I",
                                        options.get(random.nextInt(8)),
                                        1 + random.nextInt(4),
                                        4 + random.nextInt(4)))
                .collect(Collectors.joining());
        String contained = AbapCompiler.runSnippet(
                "DATA l_t_range TYPE RANGE OF i WITH HEADER LINE.\n" + ranges
                        + "DO 9 TIMES. IF sy-index IN l_t_range. WRITE / |{ sy-index }|. ENDIF. ENDDO.",
                model,
                host);

        Selection selection = AbapCompiler.compileFilter(Name.of("D"), Field.of("N", "int"), ranges, model)
                .run(host);

        assertThat(IntStream.rangeClosed(1, 9)
                        .boxed()
                        .filter(selection.matcher(FieldType.INT))
                        .map(String::valueOf))
                .containsExactlyElementsOf(contained.lines().toList());
    }

    private CompiledRoutines compile(String exit, String transformation) {
        model = Model.EMPTY.with(ModelYaml.read(MODEL.formatted(exit) + transformation));
        plan = TransformationPlanner.plan(model, model.transformation(Name.of("X")))
                .orRefuse();
        return AbapCompiler.compile(plan, model, DtpDefinition.Buffering.AUTO);
    }

    private List<Row> rows(int... numbers) {
        List<Row> rows = new ArrayList<>();
        for (int number : numbers) {
            Row row = RowType.ofPackage(plan.sourceFields()).parse(Map.of("DOC", "D" + number, "N", "" + number));
            row.setInt32(3, rows.size() + 1);
            rows.add(row);
        }
        return rows;
    }

    private String text(Routines routines, int number) {
        Row target = RowType.ofPackage(plan.targetFields()).newRow();
        return routines.rule(0).apply(rows(number).get(0), new Row[0], target) ? target.text(1) : "skipped";
    }
}

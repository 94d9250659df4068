package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.loadstone.abap.formula.FormulaInputs;
import dev.loadstone.abap.generate.StatementHooks;
import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Values;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    private static final String MODEL = """
            kind: source
            name: S
            file: {}
            fields: {QTY: "dec(5,2)", 0PRICE: "dec(5,2)", N: int, ZERO: int, F: float, CODE: char(8), MONTH: numc(2),
                     DAY: date, NEVER: date}
            ---
            kind: store
            name: MATERIAL
            type: master
            key: [CODE]
            fields: {CODE: char(8), WEIGHT: int}
            ---
            kind: store
            name: T
            type: write-optimized
            fields: {OUT: "%s"}
            ---
            kind: transformation
            name: X
            source: S
            target: T
            lookups: {MAT: {store: MATERIAL, match: {CODE: CODE}}}
            rules: {OUT: {formula: "%s"}}
            """;
    private static final Map<String, String> ROW = Map.of(
            "QTY", "0.50", "PRICE", "1.15", "N", "7", "F", "0.25", "CODE", "ab  cd", "MONTH", "3", "DAY", "20210101");

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            QTY * 0PRICE                                  | dec(9,2) | 0.58
            N / 2 * 2                                     | int      | 7
            0.025 / 3 * 3 - 0.02                          | dec(9,2) | 0.01
            TRUNC(1 / 3 * 3)                              | int      | 1
            -N DIV 2 & '/' & -N MOD 2 & '/' & 1.1 ** 2    | string   | -4/1/1.21
            F * N                                         | float    | 1.75
            N * MAT.WEIGHT                                | int      | 35
            0mat . /bic/weight + 1                        | int      | 6
            ABS(-QTY) + SIGN(-N) + FRAC(PRICE) + NEGATIVE(N) | dec(9,2) | -7.35
            IF(ZERO = 0, 0, N / ZERO)                     | int      | 0
            IF(N > 1 AND NOT QTY > 1 OR N < 0, 'yes', N)  | char(3)  | yes
            IF(N > 1, N, 'no') & 'x'                      | char(3)  | 7x
            IF(N = 7, SKIP_RECORD(), 1)                   | int      | skipped
            MONTH = '3' AND MONTH = 3 AND CODE <> ' '     | char(1)  | X
            DAY > '2020-12-31' AND DAY = 20210101         | char(1)  | X
            IS_INITIAL(NEVER) AND IS_INITIAL(ZERO) AND NOT IS_INITIAL(CODE) | char(1) | X
            IS_INTEGER('12') AND NOT IS_INTEGER(QTY) AND NOT IS_INTEGER(CODE) | char(1) | X
            LEFT(2, CODE) & TOUPPER(RIGHT(1, CODE))       | char(3)  | abD
            SUBSTRING(CODE, 5, 9) & LEFT(20, 'x')         | string   | dx
            REPLACE_ALL('a', 'o', 'aha') & REPLACE_FIRST('a', '', 'aha') | string | ohoha
            CONCATENATE(CONDENSE(CODE), CONDENSE_NO_GAPS(CODE)) | string | ab cdabcd
            L_TRIM(' a ') & R_TRIM('b ') & STR_LEN(CODE)  | string   | a b6
            SHIFT_LEFT(4, CODE) & SHIFT_RIGHT(1, 'it''s') | string   | cd it's
            ALPHA('42', 5) & ALPHA('4x', 5)               | string   | 000424x
            N / 3                                         | char(4)  | 2.33
            ADD_TO_DATE(DAY, -1)                          | date     | 2020-12-31
            DAY + 31                                      | date     | 2021-02-01
            DATE_DIFF(DAY, '20210301')                    | int      | 59
            DATE_YEAR(DAY) & DATE_MONTH(DAY) & DATE_MONTH2(DAY) | string | 202120210101
            DATE_QUARTER(DAY) & DATE_QUARTER1(DAY) & DATE_WEEKDAY1(DAY) | string | 2021115
            DATE_WEEK(DAY)                                | numc(6)  | 202053
            DATE_MONTH(NEVER)                             | numc(6)  | 000000
            WEEK_FIRST_DAY(DATE_WEEK(DAY))                | date     | 2020-12-28
            DATE_DIFF(SYST-DATUM, SY-DATUM)               | int      | 0
            """)
    void aFormulaGivesItsValue(String formula, String type, String expected) {
        assertThat(evaluate(formula, type)).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            N / ZERO               | ROW     | zero
            CODE + 1               | ROW     | not a number
            N * 1000               | ROW     | Overflow
            DATE_YEAR(CODE)        | ROW     | not a date
            F * ('1 ' & CODE)      | ROW     | not a number
            WEEK_FIRST_DAY(202153) | ROW     | not a week
            SKIP_RECORD_AS_ERROR() | ROW     | SKIP_RECORD_AS_ERROR
            ABORT_PACKAGE()        | REQUEST | ABORT_PACKAGE
            """)
    void aFailureHitsTheRowOrTheRequest(String formula, RoutineFailure.Extent extent, String message) {
        RoutineFailure failure = catchThrowableOfType(RoutineFailure.class, () -> evaluate(formula, "dec(3,0)"));
        assertThat(failure).hasMessageContaining(message);
        assertThat(failure.extent()).isEqualTo(extent);
    }

    @Test
    void amountsOfTheSourceAndOfLookupsAreCalculatedAsLongs() {
        Model model = model("QTY * MAT.WEIGHT", "dec(9,2)");

        assertThat(AbapCompiler.compile(plan(model), model, Buffering.AUTO)
                        .code()
                        .generate(StatementHooks.NONE)
                        .source())
                .contains("Packed.multiply(");
    }

    @Test
    void allFaultsAreFoundAtOnce() {
        Model model = model("QTYY + MAT.WIGHT + LEFT(CODE) + TOUPER(CODE) + IF(N, 1, 2) + ('x' * 2)", "int");
        assertThat(AbapCompiler.compile(plan(model), model, Buffering.AUTO).problems())
                .extracting(Problem::message)
                .containsExactly(
                        "The source has no field QTYY. Did you mean QTY?",
                        "The lookup MAT has no field WIGHT. Did you mean WEIGHT?",
                        "Expected 2 arguments for LEFT, but found 1.",
                        "There is no function TOUPER. Did you mean TOUPPER?",
                        "Expected a condition, but found a value of type i.",
                        "Expected a number, but found " + InvalidValue.quote("x") + ".");
    }

    private static Model model(String formula, String type) {
        return Model.EMPTY.with(ModelYaml.read(MODEL.formatted(type, formula)));
    }

    private static TransformationPlan plan(Model model) {
        return FormulaInputs.narrowed(TransformationPlanner.plan(model, model.transformation(Name.of("X")))
                .orRefuse());
    }

    private static String evaluate(String formula, String type) {
        Model model = model(formula, type);
        TransformationPlan plan = plan(model);
        Row source = RowType.ofPackage(plan.sourceFields()).parse(ROW);
        Row material = RowType.of(plan.lookups().get(0).fields()).newRow();
        if (!plan.lookups().get(0).fields().isEmpty()) {
            material.setInt32(0, 5);
        }
        Row target = RowType.ofPackage(plan.targetFields()).newRow();
        Routines routines =
                AbapCompiler.compile(plan, model, Buffering.AUTO).newRoutines(SnippetHost.withoutStores("tester"));
        return routines.rule(0).apply(source, new Row[] {material}, target)
                ? Values.format(plan.targetFields().get(0).type(), target.get(0))
                : "skipped";
    }
}

package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.generate.GeneratedProgram;
import dev.loadstone.abap.generate.StatementHooks;
import dev.loadstone.abap.runtime.RecordingHost;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.codehaus.janino.util.ClassFile;
import org.junit.jupiter.api.Test;

/** HotSpot leaves a method of more than 8,000 bytes to the interpreter. */
class LargeCodeTest {
    @Test
    void aLongRoutineRunsInSmallMethods() throws IOException {
        String code = "DATA: total TYPE p LENGTH 9 DECIMALS 2, n TYPE i, s TYPE string, t TYPE TABLE OF i.\n"
                + lines(300, "DATA v# TYPE p LENGTH 8 DECIMALS 2 VALUE '#.50'.")
                + "DO 4 TIMES.\nIF sy-index = 1. CONTINUE.\n" + lines(400, "ELSEIF sy-index = -#. n = #.")
                + "ENDIF.\nTRY.\n"
                + lines(300, "total = total + v# * 2.\nIF total < 0.\nRETURN.\nENDIF.")
                + "IF sy-index = 3. EXIT. ENDIF.\nCATCH cx_root. ENDTRY.\nENDDO.\n"
                + "t = VALUE #(\n" + lines(400, "( # )") + ").\n"
                + "CONCATENATE\n" + lines(400, "'#'") + "INTO s.\n"
                + "IF n = 1\n" + lines(200, "OR v# = n") + ". n = 9. ENDIF.\n"
                + "WRITE |{ total } { lines( t ) } { strlen( s ) } { n }|.";
        CheckedCode checked = AbapCompiler.checkSnippet(code, Model.EMPTY, DtpDefinition.Buffering.AUTO);
        GeneratedProgram generated = checked.generate(StatementHooks.NONE);

        assertThat(checked.start(new RecordingHost()).runSnippet(0)).isEqualTo("181200.00 400 1092 0\n");
        assertThat(largestMethod(generated)).isBetween(100, 7999);
    }

    @Test
    void aTransformationOfThreeHundredRoutinesCompiles() throws IOException {
        String fields = lines(300, "  F#: dec(15,2)");
        Model model = Model.EMPTY.with(
                ModelYaml.read(
                        "kind: source\nname: S\nfile: {}\nfields:\n" + fields
                                + "---\nkind: store\nname: T\ntype: write-optimized\nfields:\n" + fields
                                + "---\nkind: transformation\nname: X\nsource: S\ntarget: T\nrules:\n"
                                + lines(300, "  F#: {routine: 'RESULT = SOURCE_FIELDS-f# * #.'}")
                                + "start: 'DATA w TYPE _ty_s_TG_1. LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>. MOVE-CORRESPONDING <source_fields> TO w. ENDLOOP.'"));
        TransformationPlan plan = TransformationPlanner.plan(model, model.transformation(Name.of("X")))
                .orRefuse();

        CompiledRoutines compiled = AbapCompiler.compile(plan, model, DtpDefinition.Buffering.AUTO);
        GeneratedProgram generated = compiled.code().generate(StatementHooks.NONE);
        Row source = RowType.ofPackage(plan.sourceFields()).parse(Map.of("F300", "1.50"));
        Row target = RowType.ofPackage(plan.targetFields()).newRow();
        compiled.newRoutines(new RecordingHost()).rule(299).apply(source, new Row[0], target);

        assertThat(target.int64(299)).isEqualTo(45_000);
        assertThat(largestMethod(generated)).isBetween(100, 7999);
    }

    @Test
    void nothingThatTheUserTypedIsInTheJavaSource() {
        String code = "DATA secret_name TYPE string VALUE `secret\"); System.exit(1); //`. WRITE secret_name.";
        assertThat(AbapCompiler.checkSnippet(code, Model.EMPTY, DtpDefinition.Buffering.AUTO)
                        .generate(StatementHooks.NONE)
                        .source())
                .doesNotContainIgnoringCase("secret");
    }

    @Test
    void aRoutinePastTheLimitIsRefusedAtItsLine() {
        String code = "DATA n TYPE i.\n" + lines(6000, "n = #.");
        assertThat(AbapCompiler.checkSnippet(code, Model.EMPTY, DtpDefinition.Buffering.AUTO)
                        .problems())
                .singleElement()
                .matches(problem -> problem.line() == 5002 && problem.message().contains("at most 5000 statements"));
    }

    private static String lines(int count, String pattern) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> pattern.replace("#", "" + number) + "\n")
                .collect(Collectors.joining());
    }

    private static int largestMethod(GeneratedProgram generated) throws IOException {
        int largest = 0;
        for (byte[] bytes : generated.classFiles().values()) {
            for (ClassFile.MethodInfo method : new ClassFile(new ByteArrayInputStream(bytes)).methodInfos) {
                for (ClassFile.AttributeInfo attribute : method.getAttributes()) {
                    largest =
                            Math.max(largest, attribute instanceof ClassFile.CodeAttribute body ? body.code.length : 0);
                }
            }
        }
        return largest;
    }
}

package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.abap.migration.Assessor;
import dev.loadstone.abap.migration.Need;
import dev.loadstone.abap.runtime.RecordingHost;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.List;
import org.junit.jupiter.api.Test;

/** INCLUDE and PERFORM IN PROGRAM, which name a library. */
class IncludesTest {
    private Model model = Model.EMPTY;

    private void include(String name, String code) {
        model = model.with(List.of(new LibraryDefinition(Name.of(name), "", code, true)));
    }

    private void library(String name, String code) {
        model = model.with(List.of(new LibraryDefinition(Name.of(name), "", code)));
    }

    private CheckedCode check(String code) {
        return AbapCompiler.checkSnippet(code, model, DtpDefinition.Buffering.AUTO);
    }

    private String run(String code) {
        return AbapCompiler.runSnippet(code, model, new RecordingHost()).strip();
    }

    @Test
    void anIncludeSharesVariablesMacrosAndLoopsWithItsUser() {
        include("ZTOP", "DATA total TYPE i.\nDEFINE count. total = total + &1. END-OF-DEFINITION.");
        include("ZBODY", "CHECK sy-index <> 2.\ncount sy-index.");

        assertThat(run("INCLUDE ztop.\nDO 3 TIMES. INCLUDE: zbody, zbody. ENDDO. count 100. WRITE total."))
                .isEqualTo("108");
    }

    @Test
    void aLibraryOffersWhatItsIncludesDefine() {
        include("LZGROUPU01", """
                FUNCTION z_double.
                *"  CHANGING
                *"     REFERENCE(N) TYPE I
                  n = n * 2.
                ENDFUNCTION.""");
        String call = "DATA n TYPE i VALUE 4. CALL FUNCTION 'Z_DOUBLE' CHANGING n = n. WRITE n.";
        assertThat(check(call).problems()).hasSize(1);

        library("ZGROUP", "FUNCTION-POOL zgroup.\nINCLUDE lzgroupu01.");

        assertThat(run(call)).isEqualTo("8");
        assertThat(check(call).needs().used())
                .map(object -> object.name().id())
                .containsExactlyInAnyOrder("ZGROUP", "LZGROUPU01");
    }

    @Test
    void anIncludeIsCheckedOnlyWhereItIsUsed() {
        include("ZOUTER", "INCLUDE zinner.");
        include("ZINNER", "\n\nnothing = 1.");

        assertThat(model.all(LibraryDefinition.class))
                .allSatisfy(library -> assertThat(
                                AbapCompiler.checkLibrary(library, model).problems())
                        .isEmpty());
        assertThat(check("\nINCLUDE zouter.").problems()).singleElement().satisfies(problem -> {
            assertThat(problem.line()).isEqualTo(2);
            assertThat(problem.message()).startsWith("In the include ZINNER, line 3: Unknown name NOTHING.");
        });
    }

    @Test
    void aFailureNamesTheLineInBothTexts() {
        include("ZDIVIDE", "DATA n TYPE i.\n\nn = 1 / n.");

        assertThatThrownBy(() -> run("\nINCLUDE zdivide."))
                .hasMessageStartingWith("Line 2:")
                .hasMessageEndingWith("(in library.ZDIVIDE, line 3)");
    }

    @Test
    void whatCannotBeIncludedIsRefused() {
        include("ZSELF", "INCLUDE zself.");
        library("ZPLAIN", "FORM nothing. ENDFORM.");
        for (int level = 0; level < 15; level++) {
            include("ZWIDE" + level, ("INCLUDE zwide" + (level + 1) + " IF FOUND.").repeat(9));
        }

        assertThat(run("INCLUDE zmissing IF FOUND. WRITE 'on'.")).isEqualTo("on");
        assertThatThrownBy(() -> run("INCLUDE zmissing.")).hasMessageContaining("Unknown include ZMISSING");
        assertThatThrownBy(() -> run("INCLUDE zself.")).hasMessageContaining("includes itself");
        assertThatThrownBy(() -> run("INCLUDE zplain.")).hasMessageContaining("is no include");
        assertThatThrownBy(() -> run("INCLUDE zwide0.")).hasMessageContaining("at most 1,000 INCLUDE");
    }

    @Test
    void performInProgramCallsTheFormOfThatLibrary() {
        library("ZTOOLS", """
                FORM name USING prefix. WRITE prefix. PERFORM own. ENDFORM.
                FORM own. WRITE 'library'. ENDFORM.""");

        assertThat(run("""
                FORM own. WRITE 'snippet'. ENDFORM.
                PERFORM name IN PROGRAM ztools USING 'a' IF FOUND.
                PERFORM own(ztools).
                PERFORM own.
                PERFORM other IN PROGRAM ztools IF FOUND.
                PERFORM own IN PROGRAM zmissing IF FOUND.""")).isEqualTo("a library library snippet");
        assertThatThrownBy(() -> run("PERFORM other IN PROGRAM ztools.")).hasMessageContaining("Unknown FORM OTHER");
        assertThatThrownBy(() -> run("PERFORM own IN PROGRAM zmissing.")).hasMessageContaining("library ZMISSING");
    }

    @Test
    void aDynamicCallFindsWhatALibraryIncludes() {
        include("ZFORMS", "FORM own. WRITE 'library'. ENDFORM. FUNCTION z_own. WRITE 'function'. ENDFUNCTION.");
        library("ZTOOLS", "INCLUDE zforms.");

        assertThat(run("""
                FORM own. WRITE 'snippet'. ENDFORM.
                DATA(form) = `OWN`. DATA(program) = `ZTOOLS`. DATA(function) = `Z_OWN`.
                PERFORM (form) IN PROGRAM (program).
                PERFORM (form) IN PROGRAM.
                CALL FUNCTION function.
                program = `ZFORMS`.
                PERFORM (form) IN PROGRAM (program) IF FOUND.""")).isEqualTo("library snippet function");
    }

    @Test
    void aStoreIsReadByAFunctionModuleInAnInclude() {
        model = model.with(
                ModelYaml.read("{kind: store, name: VENDOR, type: master, key: [VENDOR], fields: {VENDOR: char(4)}}"));
        include("ZREAD", "CALL FUNCTION 'RSAU_READ_MASTER_DATA' EXPORTING i_iobjnm = 'VENDOR' i_chavl = 'A'.");

        assertThat(check("INCLUDE zread.").problems()).isEmpty();
    }

    @Test
    void theMigrationReportListsThePrograms() {
        assertThat(Assessor.assess("INCLUDE zone. PERFORM f IN PROGRAM ztwo.").needs())
                .containsExactly(new Need(Need.Kind.PROGRAM, "ZONE"), new Need(Need.Kind.PROGRAM, "ZTWO"));
    }

    @Test
    void yamlKeepsTheFlag() {
        include("ZTOP", "DATA total TYPE i.");

        assertThat(ModelYaml.read(ModelYaml.write(model.all()))).containsExactlyElementsOf(model.all());
    }
}

package dev.loadstone.abap.facts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CompiledRoutines;
import dev.loadstone.abap.LogicFacts;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The facts follow an exit in each of the forms that its package can have. */
class ExitFactsTest {
    private static LogicFacts factsOf(String exit) {
        Model model = Model.EMPTY.with(ModelYaml.read("""
                {kind: store, name: T, type: standard, key: [K], fields: {K: int, V: int}}
                ---
                {kind: transformation, name: X, source: S, target: T}
                ---
                kind: source
                name: S
                file: {}
                fields: {K: int, V: int}
                exit: |
                """ + exit.indent(2)));
        CompiledRoutines compiled = AbapCompiler.compile(
                TransformationPlanner.plan(model, model.transformation(Name.of("X")))
                        .orRefuse(),
                model,
                DtpDefinition.Buffering.AUTO);
        assertThat(compiled.problems()).isEmpty();
        return compiled.facts();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LOOP AT c_t_data. c_t_data-v = c_t_data-k. MODIFY c_t_data. ENDLOOP.",
                "DATA: BEGIN OF w, k TYPE i, v TYPE i, END OF w. LOOP AT c_t_data INTO w. w-v = w-k. MODIFY c_t_data FROM w. ENDLOOP.",
                "TYPES: BEGIN OF t, k TYPE i, v TYPE i, END OF t. FIELD-SYMBOLS <w> TYPE t. LOOP AT c_t_data ASSIGNING <w>. <w>-v = 1. ENDLOOP.",
                "CASE i_datasource. WHEN 'S'. LOOP AT c_t_data ASSIGNING FIELD-SYMBOL(<w>). <w>-v = 1. ENDLOOP. WHEN 'R'. CLEAR c_t_data. ENDCASE."
            })
    void anExitThatSetsOneFieldOfEachRow(String exit) {
        LogicFacts facts = factsOf(exit);

        assertThat(facts.combinesRows()).isEmpty();
        assertThat(facts.exit().writes()).containsExactly(Name.of("V"));
        assertThat(facts.exit().skipsRows()).isFalse();
    }

    @Test
    void aRunningTotalInTheExtractStructureCombinesRows() {
        assertThat(factsOf("""
                DATA: BEGIN OF w, k TYPE i, v TYPE i, END OF w, total TYPE i.
                LOOP AT c_t_data INTO w. total = total + w-v. w-v = total. MODIFY c_t_data FROM w. ENDLOOP.""").combinesRows()).isPresent();
    }
}

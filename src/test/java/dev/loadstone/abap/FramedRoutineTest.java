package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FramedRoutineTest {
    private static Selection filter(String code) {
        return AbapCompiler.compileFilter(Name.of("D"), Field.of("N", "int"), code, Model.EMPTY)
                .run(SnippetHost.withoutStores("tester"));
    }

    @Test
    void aRoutineRunsInsideTheFormOfItsTemplate() {
        Selection selection = filter("""
                PROGRAM conversion_routine.
                TYPE-POOLS: rsarc, rsarr.
                FORM c_n TABLES l_t_range STRUCTURE rssdlrange
                    USING i_r_request TYPE REF TO if_rsbk_request_admintab_view CHANGING p_subrc LIKE sy-subrc.
                  l_t_range-sign = 'I'. l_t_range-option = 'EQ'. l_t_range-low = '2'.
                  APPEND l_t_range.
                ENDFORM.""");
        assertThat(Stream.of(1, 2, 3).filter(selection.matcher(FieldType.INT))).containsExactly(2);
    }

    @Test
    void twoRoutinesInOnePlaceAreRefused() {
        assertThatThrownBy(() -> filter("METHOD compute_a. ENDMETHOD.\nMETHOD compute_b. ENDMETHOD."))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("COMPUTE_B is a second");
    }
}

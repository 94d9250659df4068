package dev.loadstone.abap.facts.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.LogicFacts;
import dev.loadstone.abap.facts.SampleLogic;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Long routines must get exact answers too, though each branch doubles the ways through them. */
class LargeLogicTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "IF w-mat = '%1$d'. w-qty = w-qty * %1$d. ENDIF.",
                "IF w-mat = '%1$d' AND w-doc <> 'A'. IF w-qty = 0. CONTINUE. ENDIF. w-text = 'b'. ELSEIF w-text = '%1$d'. CONTINUE. ENDIF.",
                "TRY. w-v = w-v + 1 / w-qty. CATCH cx_sy_zerodivide. w-n = %1$d. ENDTRY.",
                "SELECT SINGLE grp FROM /bic/amats00 INTO w-text WHERE mat = w-text. IF sy-subrc <> 0. w-n = %1$d. ENDIF.",
                "DO 2 TIMES. w-v = w-v + w-qty. ENDDO. IF w-mat = '%1$d'. APPEND w TO more. ENDIF."
            })
    void aLongRoutineIsCleared(String statement) {
        String body =
                IntStream.rangeClosed(1, 100).mapToObj(statement::formatted).collect(Collectors.joining("\n"));
        String code = "DATA more LIKE RESULT_PACKAGE.\nLOOP AT RESULT_PACKAGE INTO DATA(w).\n" + body
                + "\nMODIFY RESULT_PACKAGE FROM w. ENDLOOP. APPEND LINES OF more TO RESULT_PACKAGE.";
        SampleLogic logic = SampleLogic.of("end: |\n" + code.indent(2));
        LogicFacts facts = logic.facts();
        assertThat(facts.combinesRows()).isEmpty();
        assertThat(facts.notLinear(SampleLogic.NEGATED, SampleLogic.AMOUNTS, SampleLogic.STEADY))
                .isEmpty();
    }

    @Test
    void oneThatWouldTakeTooLongGetsTheSafeAnswers() {
        String body = IntStream.rangeClosed(1, 300)
                .mapToObj("w-v = w-v / ( w-n + %d ). w-text = mats[ mat = w-text ]-grp."::formatted)
                .collect(Collectors.joining("\n"));
        String code = "SELECT * FROM /bic/amats00 INTO TABLE @DATA(mats).\nLOOP AT RESULT_PACKAGE INTO DATA(w). TRY.\n"
                + body + "\nCATCH cx_root. w-v = 0. ENDTRY. MODIFY RESULT_PACKAGE FROM w. ENDLOOP.";

        LogicFacts facts = SampleLogic.of("end: |\n" + code.indent(2)).facts();

        assertThat(facts.combinesRows().orElseThrow().reason()).isEqualTo(Machine.TOO_INTRICATE);
    }
}

package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.abap.runtime.RecordingHost;
import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Refusal;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetTest {
    private static final Budget SMALL = new Budget(Duration.ofMinutes(1), 16 << 20);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DATA s TYPE string VALUE `x`. DO. s = s && s. ENDDO.",
                "DATA t TYPE TABLE OF i. DO. APPEND 1 TO t. ENDDO.",
                "DATA t TYPE TABLE OF i. APPEND 1 TO t. DO. APPEND LINES OF t TO t. ENDDO.",
                "DATA t TYPE TABLE OF string. DO. APPEND repeat( val = `x` occ = 500000 ) TO t. ENDDO.",
                "DATA(s) = repeat( val = `xx` occ = 2000000000 ).",
                "TYPES: BEGIN OF node, next TYPE REF TO data, text TYPE string, END OF node. DATA head TYPE REF TO data."
                        + " DO. head = NEW node( next = head text = |{ sy-index }| ). ENDDO."
            })
    void runawayMemoryEndsTheRoutine(String code) {
        assertEnded(code, new RecordingHost(SMALL), "16 MB of memory");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DO. ENDDO.",
                "DO. TRY. DO. ENDDO. CATCH cx_root. ENDTRY. ENDDO.",
                "DATA(s) = repeat( val = `a` occ = 80 ). FIND REGEX '(.*a){30}b' IN s."
            })
    void endlessWorkEndsWhenItsTimeIsUp(String code) {
        assertEnded(code, new RecordingHost(new Budget(Duration.ofMillis(50), 16 << 20)), "seconds of time");
    }

    @Test
    void endlessRecursionIsEnded() {
        assertEnded(
                "PERFORM again. FORM again. PERFORM again. ENDFORM.",
                new RecordingHost(),
                "nested more than 1000 deep");
    }

    @Test
    void cancellingStopsALoop() {
        RecordingHost host = new RecordingHost();
        host.cancel();
        assertEnded("WHILE 1 = 1. ENDWHILE.", host, "cancelled");
    }

    @Test
    void memoryThatIsGivenBackDoesNotCount() {
        String code =
                "DATA t TYPE TABLE OF string. DO 300 TIMES. CLEAR t. DO 20 TIMES. APPEND repeat( val = `x` occ = 50000 ) TO t. ENDDO. ENDDO. WRITE 'done'.";
        assertThat(AbapCompiler.runSnippet(code, Model.EMPTY, new RecordingHost(SMALL)))
                .isEqualTo("done\n");
    }

    private static void assertEnded(String code, RoutineHost host, String reason) {
        assertThatThrownBy(() -> AbapCompiler.runSnippet(code, Model.EMPTY, host))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(reason);
    }
}

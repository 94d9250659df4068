package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.runtime.Execution;
import dev.loadstone.abap.runtime.RecordingHost;
import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.definition.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The hash indexes that linear searches get must save work and change no result. */
class TableIndexingTest {
    private static final String TABLE = """
            TYPES: BEGIN OF ty, k TYPE i, c TYPE c LENGTH 3, v TYPE i, END OF ty.
            DATA: t TYPE STANDARD TABLE OF ty, wa TYPE ty, sum TYPE int8, n TYPE i.
            FIELD-SYMBOLS: <row> TYPE ty, <field> TYPE any.
            """;
    private static final List<String> READS = List.of(
            "READ TABLE t INTO wa WITH KEY k = n. sum = ( sum * 31 + sy-tabix + wa-v ) MOD 1000003.",
            "READ TABLE t INTO wa WITH KEY c = n k = n. sum = ( sum * 31 + sy-subrc ) MOD 1000003.",
            "LOOP AT t INTO wa WHERE (`k = n AND v > 3`). sum = ( sum * 31 + sy-tabix ) MOD 1000003. ENDLOOP.",
            "sum = ( sum * 31 + VALUE i( t[ k = n ]-v DEFAULT 7 ) ) MOD 1000003.",
            "LOOP AT t INTO wa WHERE k = n AND v > 3. sum = ( sum * 31 + sy-tabix ) MOD 1000003. ENDLOOP.");
    private static final List<String> CHANGES = List.of(
            "APPEND VALUE #( k = n c = n v = sy-index ) TO t.",
            "INSERT VALUE #( k = n ) INTO t INDEX 2.",
            "DELETE t INDEX n + 1.",
            "DELETE t WHERE k = n AND v < 9.",
            "SORT t BY v DESCENDING.",
            "APPEND INITIAL LINE TO t ASSIGNING <row>. <row>-k = 40. PERFORM reads. <row>-k = 41.",
            "READ TABLE t INDEX n + 1 ASSIGNING <row>. <row>-k = 1.",
            "READ TABLE t INDEX n + 1 ASSIGNING <row>. CLEAR <row>.",
            "ASSIGN COMPONENT 'K' OF STRUCTURE t[ n + 1 ] TO <field>. <field> = 2.",
            "t[ n + 1 ]-k = 3.",
            "wa-k = 4. MODIFY t FROM wa INDEX n + 1.",
            "wa-k = 5. MODIFY t FROM wa TRANSPORTING k WHERE k = n.",
            "PERFORM bump CHANGING t[ n + 1 ]-k.",
            "LOOP AT t ASSIGNING <row> WHERE k = n. <row>-k = n + 1. ENDLOOP.");

    @Property(tries = 6, seed = "7")
    void bufferingChangesNoResult(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder code = new StringBuilder(TABLE)
                .append("DO 200 TIMES. n = sy-index MOD 37. APPEND VALUE #( k = n c = n v = sy-index ) TO t. ENDDO.\n");
        List<String> changes = new ArrayList<>(CHANGES);
        Collections.shuffle(changes, random);
        for (String change : changes) {
            code.append("PERFORM reads. n = %d. %s\n".formatted(random.nextInt(37), change));
        }
        code.append("PERFORM reads.\nFORM bump CHANGING k TYPE i. k = k + 1. ENDFORM.\n");
        code.append("FORM reads. DO 90 TIMES. n = sy-index MOD 45. " + String.join("\n", READS)
                + " ENDDO. WRITE / sum. ENDFORM.");

        Execution indexed = start(code.toString(), Buffering.AUTO);
        Execution asWritten = start(code.toString(), Buffering.OFF);

        assertThat(indexed.runSnippet(0)).isEqualTo(asWritten.runSnippet(0));
        assertThat(indexed.run().rowsScanned()).isLessThan(asWritten.run().rowsScanned() / 5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "READ TABLE t ASSIGNING <row> WITH KEY k = n. <row>-v = 1.",
                "READ TABLE t INTO wa WITH KEY k = n. wa-v = 2. MODIFY t FROM wa INDEX sy-tabix.",
                "IF NOT line_exists( t[ k = n + 5000 ] ). APPEND VALUE #( k = n + 5000 ) TO t. ENDIF.",
                "LOOP AT t INTO wa WHERE k = n. ENDLOOP.",
                "LOOP AT t INTO wa WHERE (`v = 0 AND k = n`). ENDLOOP.",
                "DATA(name) = `K`. READ TABLE t INTO wa WITH KEY (name) = n.",
                "IF NOT line_exists( t[ k = - n ] ). APPEND INITIAL LINE TO t ASSIGNING <row>. <row>-k = - n. ENDIF.",
                "wa-c = n. COLLECT wa INTO t."
            })
    void repeatedSearchesLookAtEachRowOnlyAFewTimes(String search) {
        Execution execution = start(
                TABLE + "DO 3000 TIMES. APPEND VALUE #( k = sy-index ) TO t. ENDDO. DO 999 TIMES. n = sy-index + 2000. "
                        + search + " ENDDO.",
                Buffering.AUTO);
        execution.runSnippet(0);
        assertThat(execution.run().rowsScanned()).isLessThan(10 * 3000);
    }

    @Test
    void aDynamicWhereSearchesForItsEqualities() {
        Execution execution = start(
                TABLE + "DO 100 TIMES. APPEND VALUE #( k = sy-index ) TO t. ENDDO. DELETE t WHERE (`k = 0`).",
                Buffering.OFF);
        execution.runSnippet(0);
        assertThat(execution.run().rowsScanned()).isEqualTo(99);
    }

    @Test
    void aLongListOfSingleValuesIsLookedUpUntilAnotherKindOfRangeJoinsIt() {
        Execution execution = start("""
                DATA: r TYPE RANGE OF i, hits TYPE i.
                DO 500 TIMES. APPEND VALUE #( sign = 'I' option = 'EQ' low = 2 * sy-index ) TO r. ENDDO.
                PERFORM count.
                r[ 1 ]-low = 1500. PERFORM count.
                r[ 2 ]-option = 'LE'. PERFORM count.
                r[ 2 ]-option = 'EQ'. APPEND VALUE #( sign = 'E' option = 'EQ' low = 6 ) TO r. PERFORM count.
                FORM count.
                  hits = 0. DO 1000 TIMES. IF sy-index IN r. hits = hits + 1. ENDIF. ENDDO. WRITE / hits.
                ENDFORM.""", Buffering.AUTO);
        assertThat(execution.runSnippet(0).lines()).containsExactly("500", "499", "502", "498");
        assertThat(execution.run().rowsScanned()).isBetween(1L, 10_000L);
    }

    private static Execution start(String code, Buffering buffering) {
        return AbapCompiler.checkSnippet(code, Model.EMPTY, buffering).start(new RecordingHost());
    }
}

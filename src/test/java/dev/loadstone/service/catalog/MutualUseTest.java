package dev.loadstone.service.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A source whose exit calls a library that names the source's row type. */
class MutualUseTest extends WarehouseTest {
    @BeforeEach
    void defineBoth() {
        model("""
                kind: library
                name: $LIB
                code: |
                  FORM $clear CHANGING row TYPE $IN.
                    row-k = 0.
                  ENDFORM.""", source("$IN", "K:int") + """

                exit: |
                  LOOP AT c_t_data ASSIGNING FIELD-SYMBOL(<row>).
                    PERFORM $clear CHANGING <row>.
                  ENDLOOP.""");
    }

    @ParameterizedTest
    @CsvSource({"source/$IN, library/$LIB", "library/$LIB, source/$IN"})
    void eitherCanBeDeletedFirst(String first, String second) {
        admin().delete(own("/model/" + first)).expect(200);
        admin().delete(own("/model/" + second)).expect(200);

        admin().delete(own("/model/" + first)).expect(404);
    }

    @Test
    void neitherCanBeDeletedWhileAnotherObjectNeedsOne() {
        model(store("$OUT", "write-optimized", "", "K:int"), link("$IN", "$OUT"));

        assertThat(admin().delete(own("/model/source/$IN")).expect(409).detail())
                .contains(own("transformation $OUT"));
        assertThat(admin().delete(own("/model/library/$LIB")).expect(409).detail())
                .contains(own("transformation $OUT"));
    }

    @Test
    void theOneThatIsLeftDoesNotBlockAnImportThatKeepsItAsItIs() {
        admin().delete(own("/model/library/$LIB")).expect(200);
        String faulty = admin().get(own("/model?names=$IN")).expect(200).text();

        model(faulty, store("$OUT", "write-optimized", "", "K:int"));

        assertThat(rows("$OUT")).isEmpty();
    }
}

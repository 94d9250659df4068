package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Deltas of a row that held the least whole numbers, which have no negation in their types. */
class LeastNumberTest extends WarehouseTest {
    private static final String FIELDS = "K:int V:int W:int8";

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            standard ; K:int V:int W:int8       ;                       ; 1,5,7
            cube     ; K:int V:int8 W:dec(25,0) ;                       ; 1,5,7
            cube     ; K:int V:int8 W:dec(25,0) ; filter: {V: [0, 5]}   ; 1,5,7
            """)
    void theirBeforeImageIsTakenBack(String type, String fields, @Nullable String dtp, String expected) {
        loadAndChange(type, fields, dtp == null ? "" : dtp);

        load("$OUT");

        assertThat(rows("$OUT")).containsExactly(expected);
    }

    @Test
    void aSumThatIsNoWiderRefusesIt() {
        loadAndChange("cube", FIELDS, "");

        assertThat(run("$OUT", "{}").get("messages").toString()).contains("Widen the field");
        assertThat(rows("$OUT")).containsExactly("1," + Integer.MIN_VALUE + "," + Long.MIN_VALUE);
    }

    private void loadAndChange(String type, String fields, String dtp) {
        model(
                source("$IN", FIELDS),
                store("$DSO", "standard", "K", FIELDS),
                link("$IN", "$DSO"),
                store("$OUT", type, "K", fields),
                link("$DSO", "$OUT", "", dtp));
        stage("$IN", "K,V,W", "1," + Integer.MIN_VALUE + "," + Long.MIN_VALUE);
        load("$DSO");
        load("$OUT");
        stage("$IN", "K,V,W", "1,5,7");
        load("$DSO");
    }
}

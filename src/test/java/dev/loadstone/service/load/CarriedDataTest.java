package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CarriedDataTest extends WarehouseTest {
    private static final int ROWS = 30;

    private void numberRows(String keyFormula) {
        model(
                source("$IN", "K:int"),
                store("$S", "standard", "K", "K:int N:int"),
                link(
                        "$IN",
                        "$S",
                        "rules: {N: {routine: 'STATICS n TYPE i. n = n + 1. RESULT = n.'}, K: {formula: '" + keyFormula
                                + "'}}",
                        "package-size: 2"));
        stage(
                "$IN",
                Stream.concat(Stream.of("K"), IntStream.rangeClosed(1, ROWS).mapToObj(String::valueOf))
                        .toArray(String[]::new));
    }

    private void assertNumberedThrough() {
        assertThat(rows("$S"))
                .isEqualTo(IntStream.rangeClosed(1, ROWS)
                        .mapToObj(row -> row + "," + row)
                        .toList());
    }

    @Test
    void aCounterRunsThroughAllPackagesWhateverTheWorkers() {
        numberRows("K");

        assertThat(load("$S").get("messages").toString()).contains("on one worker");
        assertNumberedThrough();
    }

    @Test
    void aResumedRequestCountsFromTheStart() {
        numberRows("IF(K = 9, ABORT_PACKAGE(), K)");
        JsonNode red = run("$S", "{}");
        assertRed(red, "ABORT_PACKAGE");

        JsonNode again = post(red, "resume?wait=true", "{}").expect(200).json();

        assertThat(again.get("messages").toString()).doesNotContain("are kept");
    }

    @Test
    void aChangedRowThatWasDroppedAsAnotherPackagesDuplicateIsNotAdded() {
        model(
                source("$IN", "K:int G:int V:int"),
                store("$ITEMS", "standard", "K", "K:int G:int V:int"),
                link("$IN", "$ITEMS"),
                store("$S", "cube", "G", "G:int V:int"),
                link("$ITEMS", "$S", """
                        global-2: DATA seen TYPE HASHED TABLE OF i WITH UNIQUE KEY table_line.
                        start: |
                          LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>.
                            INSERT <source_fields>-g INTO TABLE seen.
                            IF sy-subrc <> 0. DELETE SOURCE_PACKAGE. ENDIF.
                          ENDLOOP.""", "package-size: 2"));
        stage("$IN", "K,G,V", "1,1,5", "2,2,5", "3,1,5");
        load("$ITEMS");
        load("$S");
        assertThat(rows("$S")).containsExactly("1,5", "2,5");

        stage("$IN", "K,G,V", "3,1,7");
        load("$ITEMS");
        assertRed(run("$S", "{}"), "repeat: replace");
    }

    @Test
    void aRowErrorIsCountedOnce() {
        model(
                source("$IN", "K:int V:int"),
                store("$S", "standard", "K", "K:int V:int N:int"),
                link("$IN", "$S", """
                        global: CLASS-DATA n TYPE i.
                        rules: {V: {formula: 6 / V}}
                        start: n = n + lines( SOURCE_PACKAGE ).
                        end: LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>. <result_fields>-n = n. ENDLOOP.""", "package-size: 2\nerrors: {handling: stack}"));
        stage("$IN", "K,V", "1,1", "2,0", "3,2", "4,3");
        load("$S");

        assertThat(rows("$S")).containsExactly("1,6,2", "3,3,4", "4,2,4");
    }
}

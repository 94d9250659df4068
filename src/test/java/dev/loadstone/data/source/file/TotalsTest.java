package dev.loadstone.data.source.file;

import static dev.loadstone.data.source.file.SavedFiles.assertRefused;
import static dev.loadstone.data.source.file.SavedFiles.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows are divided by " / ", and "!" marks those that are totals. */
class TotalsTest {
    private static final String FIELDS = "DOC:char(20) NAME:char(20) AMOUNT:dec(9,2)";

    private static String file(String rows) {
        return "DOC;NAME;AMOUNT\n" + rows.replace("!", "").replace(" / ", "\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A;x;1 / B;y;2 / !Total;;3",
                "A;x;1 / !Total;;1",
                "A;x;1 / B;y;2 / !;Summe:;3",
                "A;x;1 / B;y;2 / !Total général;2 lignes;3",
                "A;x;1 / B;y;2 / !合计;;3",
                "A;x;1 / B;y;2 / !ИТОГО;;3",
                "A;x;1 / B;y;2 / !;;3",
                "A;x;1 / B;y;2 / !Total 2024;;3 / Checked;Ann;",
                "A;x;1 / B;y;2 / !Total;;3 / !Checked by Ann;;",
                "A;x;1,33 / B;y;2,33 / !Totale;;3,67",
                "A;x;1 / B;y;2 / !Grand total;;70",
                "A;x;1 / A;y;2 / !A;Zwischensumme;9 / B;x;1",
                "A;x;1 / B;y;3 / !Total;;4 / !Average;;2",
                "A;x;1 / B;y;-1 / !Total;;0",
                "A;x;1,5 / A;y;2,5 / !A;Result;4 / B;x;1 / !B;Result;1 / !Overall Result;;5",
                "A;x;1 / A;y;2 / !A Ergebnis;;3 / B;x;5 / !B Ergebnis;;5",
                "A;x;1 / A;y;2 / !A;;3 / B;x;5 / !B;;5 / !;;8",
                "A;x;7 / B;x;2 / B;y;3 / !B;Subtotal;5 / C;x;1",
                "A;x;1 / !Sum;;1 / B;x;2 / !Sum;;2 / !Sum;;3 / C;x;4 / !Sum;;4 / D;x;8 / !Sum;;8 / !Sum;;12 / !Sum;;15",
                "!Total;;3 / A;x;1 / B;y;2",
                "!;;3,5 / A;x;1 / B;y;2,5",
                "!Overall Result;;6 / !A;Result;4 / A;x;1 / A;y;3 / !B;Result;2 / B;x;2",
                "Total;Paris;5 / Total;Lyon;7 / Shell;Rome;1 / !Total;;13"
            })
    void totalsAreRefusedUntilTheSourceSaysWhatTheyAre(String rows) {
        List<String> all = Arrays.asList(rows.split(" / ", -1));
        List<String> real = all.stream().filter(row -> !row.startsWith("!")).toList();
        int line = 2 + (int) all.stream().takeWhile(row -> !row.startsWith("!")).count();

        assertRefused(() -> read(FIELDS, file(rows)), "line " + line + ":", "Set totals");
        assertThat(read(FIELDS, "totals: keep", file(rows))).hasSameSizeAs(all);
        assertThat(read(FIELDS, "totals: skip", file(rows))).isEqualTo(read(FIELDS, file(String.join(" / ", real))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Shell;x;1 / BP;y;2 / Total;z;4",
                "A;Shell;1 / B;BP;2 / C;Total;3",
                "Total;;5",
                "Total;x;5 / Shell;x;5",
                "Shell;x;5 / Total;x;5 / BP;x;7",
                "A;x;1 / B;y;2 / Total Energies;z;3",
                "A;x;1 / B;y;2 / C;;3",
                "A;x;1 / A;y;2 / A;;3",
                "A;x;5 / A;;5 / B;x;7 / B;;7",
                "A;x;1 / B;;2 / Total;;9",
                "A;x;1 / B;y;2 / *;All;3"
            })
    void realRowsAreLoadedWhateverTheyAreCalled(String rows) {
        assertThat(read(FIELDS, file(rows))).hasSize(rows.split(" / ", -1).length);
        assertThat(read(FIELDS, "totals: skip", file(rows))).isEqualTo(read(FIELDS, file(rows)));
    }

    @Test
    void aFrequentCustomerCalledTotalAddsUpOnlyByChance() {
        Random random = new Random(7);
        List<String> customers = List.of("Shell", "BP", "Total", "Eni");
        StringBuilder file = new StringBuilder("DOC;NAME;AMOUNT\n");
        for (int row = 0; row < 5_000; row++) {
            file.append(row / 5 + ";" + customers.get(random.nextInt(4)) + ";" + (1 + random.nextInt(5)) + "\n");
        }
        assertThat(read(FIELDS, file.toString())).hasSize(5_000);
    }

    @Test
    void aTotalIsOneThoughItsCellsFitNoField() {
        String fields = "DAY:date V:dec(3,1)";
        String start = "DAY;V\n30.01.2024;60\n31.01.2024;70\n";
        assertRefused(() -> read(fields, start + "Total;130"), "line 4", "Set totals");
        assertThat(read(fields, "totals: skip", start + "Total;130")).hasSize(2);
        assertRefused(() -> read(fields, "totals: skip", start + "Total;9"), "line 4", "not a date");
    }

    @Test
    void theLabelMayBeInAColumnThatNoFieldReads() {
        assertRefused(() -> read("V:int", "NAME;PRICE;V\nA;2,5;1\nB;1,5;4\nTotal;4,0;5"), "line 4", "total");
    }

    @Test
    void aNoteBelowTheTableIsNoRow() {
        String noted = file("A;x;1 / ;; / Source: ERP;; / (1 row)");
        assertRefused(() -> read(FIELDS, noted), "line 4", "note", "Set totals");
        assertThat(read(FIELDS, "totals: skip", noted)).containsExactly("A|x|1.00");
        assertThat(read(FIELDS, file("A;x;1 / ;; / B;; / C;x;2 / D;;"))).hasSize(4);
        assertThat(read(FIELDS, file("A;\"x / y\";1 / B;;"))).hasSize(2);
        assertThat(read(FIELDS, file(" / A;x;1 /  / B;;"))).hasSize(2);
    }

    @Test
    void aPivotTableIsRefusedSinceItsSubtotalsLookLikeRows() {
        String pivot = "NAME;V\nNorth;4\nPipe;1\nNut;3\nSouth;2\nNut;2\nTotal;6";
        assertRefused(() -> read("NAME:char(9) V:int", pivot), "line 7", "total");
        assertRefused(() -> read("NAME:char(9) V:int", "totals: skip", pivot), "line 7", "Remove all totals");
    }

    @Test
    void skippingDropsNoRowThatMayBeReal() {
        String rows = "A;x;1 / A;y;2 / A;Total;3 / B;x;1 / B;y;4 / B;Total;5 / C;x;1 / C;Total;50";
        assertRefused(() -> read(FIELDS, "totals: skip", file(rows)), "line 9", "or a real row");
    }
}

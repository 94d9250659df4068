package dev.loadstone.data.source.file;

import static dev.loadstone.data.source.file.SavedFiles.assertRefused;
import static dev.loadstone.data.source.file.SavedFiles.read;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SapListTest {
    private static final String FIELDS = "DOC:string NAME:string QTY:int";
    private static final String TABBED = "01.02.2024   Dynamic List Display   1\n\n\n\tDOC\tNAME\tQTY\n\n";
    private static final String RULE = "-----------------\n";
    private static final String FRAMED = RULE + "|DOC  |NAME |QTY|\n" + RULE;

    @Test
    void aListIsReadOverItsPagesWithoutItsSums() {
        String list = """
                01.02.2024   Open items     1
                -----------------------
                |  |DOC |      AMOUNT |
                |---------------------|
                |  |A|B |    1.234,50 |
                |  |"C  |        2,00-|
                -----------------------
                \f01.02.2024   Open items     2
                -----------------------
                |  |DOC |      AMOUNT |
                |---------------------|
                |  |D   |        0,00 |
                |---------------------|
                |* |    |    1.232,50 |
                -----------------------
                """;
        String fields = "DOC:string AMOUNT:dec(9,2)";
        assertThat(read(fields, list)).containsExactly("A|B|1234.50", "\"C|-2.00", "D|0.00");
        assertRefused(() -> read(fields, list.substring(0, list.indexOf(",00-"))), "line 6", "cut off");
    }

    @Test
    void starsInTheMarginMarkSumsAlsoWithTabsAndAfterASpreadsheet() {
        String list = TABBED + "\tA\tx\t400\n\tA\ty\t600\n*\tA\t\t1.000\n\t*\tz\t1\n**\t\t\t1.001\n";
        assertThat(read(FIELDS, list)).containsExactly("A|x|400", "A|y|600", "*|z|1");
        assertThat(read(FIELDS, list.replace('\t', ';').replace("1.00", "100")))
                .containsExactly("A|x|400", "A|y|600", "*|z|1");
    }

    @Test
    void aStarAmongTheNamesOfRowsIsAName() {
        assertThat(read(FIELDS, "\tDOC\tNAME\tQTY\nr\tA\tx\t1\n*\tB\ty\t2\n")).hasSize(2);
    }

    @Test
    void aListWithTabsQuotesNothing() {
        assertThat(read(FIELDS, TABBED + "\tA\t\"Pipe\t1\n\tB\t\"Nut\"\t2\n\tC\t5\"\t3\n"))
                .containsExactly("A|\"Pipe|1", "B|\"Nut\"|2", "C|5\"|3");
    }

    @Test
    void withoutAMarginAStarIsASumIfARuleOrItsAmountSaysSo() {
        String rows = FRAMED + "|A    |x    |  1|\n|A    |y    |  2|\n";
        assertThat(read(FIELDS, rows + RULE + "|*    |     |  9|\n")).hasSize(2);
        assertThat(read(FIELDS, rows + "|* A  |     |  3|\n|B    |x    |  4|\n|* B  |     |  4|\n|**   |     |  7|\n"))
                .containsExactly("A|x|1", "A|y|2", "B|x|4");
        assertRefused(() -> read(FIELDS, rows + "|*    |     |  9|\n"), "line 6", "Set totals");
    }

    @Test
    void aStarAsAKeyIsARow() {
        String wildcard = "|*    |All  |  3|\n";
        String row = "|A    |     |  3|\n";
        assertThat(read(FIELDS, FRAMED + wildcard + row + wildcard + FRAMED + wildcard))
                .hasSize(4);
        assertThat(read("DOC:string NAME:string", RULE + "|DOC|NAME|\n" + RULE + "|A  |x   |\n|*  |    |\n"))
                .containsExactly("A|x", "*|");
    }

    @Test
    void theLineForAFurtherCurrencyIsNotLoadedAsARow() {
        String fields = "DOC:string V:int CURR:string";
        String list = "\tDOC\tV\tCURR\n\tA\t1\tEUR\n\tB\t2\tUSD\n*\t\t1\tEUR\n\t\t2\tUSD\n";
        assertRefused(() -> read(fields, list), "line 5", "Set totals");
        assertThat(read(fields, "totals: skip", list)).containsExactly("A|1|EUR", "B|2|USD");
    }
}

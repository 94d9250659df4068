package dev.loadstone.data.source.file;

import static dev.loadstone.data.source.file.SavedFiles.assertRefused;
import static dev.loadstone.data.source.file.SavedFiles.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.model.problem.Refusal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DelimitedFileTest {
    private static final String FIELDS = "DOC:char(4) QTY:int";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DOC,QTY\nA,1\nB,2",
                "qty;Note;/BIC/doc\r\n1;x,y;A\r\n2;;B\r\n",
                "0DOC\tQTY\rA\t1\rB\t2\r",
                "DOC|QTY\nA|1\nB|2\n\u001A",
                "sep=#\nDOC#QTY\nA#1\nB#2",
                "\uFEFF\"DOC\",\"QTY\"\n\"A\",\"1\"\n\"B\",\"2\"",
                "\"Open items, 28\" wheels\nRun;today\n\nDOC;QTY\nA;1\n;\n\nB;2\n;\n",
                " DOC , QTY\u00A0\n \"A\" , 1\n B\u00A0, \"2\"",
                "DOC,QTY,\nA,1,\nB,2\n",
                "DOC,QTY\nA,1\n\uFEFFDOC,QTY\nB,2,,",
                "DOC,QTY\n=\"A\",1\nB,+2"
            })
    void everyWayOfSavingGivesTheSameRows(String file) {
        assertThat(read(FIELDS, file)).containsExactly("A|1", "B|2");
    }

    @Test
    void aStringKeepsItsBlanksQuotesAndLineBreaks() {
        assertThat(read("A:string B:string", "A,B\n x ,\"a \"\"b\"\"\r\nc\"\n28\" wheel,\" y \""))
                .containsExactly(" x |a \"b\"\r\nc", "28\" wheel| y ");
    }

    @Test
    void oneColumnNeedsNoSeparator() {
        assertThat(read("NAME:char(9)", "NAME\na,b;c\n\"\"\n\n\"x,y\"")).containsExactly("a,b;c", "", "x,y");
        assertThat(read("V:dec(5,2)", "V\n1,5")).containsExactly("1.50");
        assertThat(read("V:int", "X;V\n7;1")).containsExactly("1");
    }

    @Test
    void aRepeatedHeaderIsNoRowEvenAmongTexts() {
        String fields = "A:char(1) B:char(1)";
        assertThat(read(fields, "A,B\nA,x\nA,B\ny,B\na,b\nB,B")).containsExactly("A|x", "y|B", "B|B");
        assertRefused(() -> read(fields, "A,B\nx,y\nB,A\ny,x"), "line 3", "another order");
        assertRefused(() -> read("A:char(1)", "A\nx\nA"), "line 3", "repeated header or a value");
        assertThat(read("A:char(1)", "a\nx\nA")).containsExactly("x", "A");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\t", ";", ","})
    void strayQuotesJoinNoRows(String separator) {
        String fields = "DOC:char(1) NAME:char(40) QTY:int";
        String file = "DOC|NAME|QTY\nA|\"Pipe|1\nB|Nut|2\nC|Pipe 5\"|3\n".replace("|", separator);
        assertRefused(() -> read(fields, file), "line 2", "Set quotes");
        assertThat(read(fields, "quotes: false", file)).containsExactly("A|\"Pipe|1", "B|Nut|2", "C|Pipe 5\"|3");
        assertThat(read(fields, "quotes: true", file)).hasSize(1);
    }

    @Test
    void aValueOfSeveralLinesIsOneIfTheFileQuotesOnPurpose() {
        String fields = "DOC:char(1) AT:string";
        assertThat(read(fields, "DOC,AT\nA,\"Main St\nRome, NY\"\nB,\"Troy, NY\""))
                .containsExactly("A|Main St\nRome, NY", "B|Troy, NY");
        assertThat(read(fields, "DOC\tAT\nA\t\"Main St\nRome\"")).containsExactly("A|Main St\nRome");
    }

    @Test
    void theErrorOfASpreadsheetIsNoText() {
        String fields = "DOC:char(9) NAME:string";
        assertRefused(() -> read(fields, "DOC,NAME\n#N/A,x"), "line 2", "DOC", "'#N/A'", "empty-as");
        assertRefused(() -> read(fields, "DOC,NAME\nA,#BEZUG!"), "line 2", "NAME", "error");
        assertThat(read(fields, "empty-as: ['#N/A']", "DOC,NAME\n#,#N/A\n#1,#TODO!"))
                .containsExactly("#|", "#1|#TODO!");
    }

    @Test
    void aHeaderInWordsMatchesItsFieldName() {
        assertThat(read("ORDER_NO:int GROSSE:int", "Order no.,\"Größe\n\"\n1,2"))
                .containsExactly("1|2");
    }

    @Test
    void theByteOrderMarkOrTheSettingGivesTheEncoding() {
        String file = "DOC,QTY\nä€,1";
        assertThat(read(FIELDS, "", file.getBytes(StandardCharsets.UTF_16))).containsExactly("ä€|1");
        byte[] windows = file.getBytes(Charset.forName("windows-1252"));
        assertThat(read(FIELDS, "encoding: windows-1252", windows)).containsExactly("ä€|1");
        assertRefused(() -> read(FIELDS, "", windows), "line 2", "DOC", "encoding");
        assertRefused(() -> read(FIELDS, "", file.getBytes(StandardCharsets.UTF_16LE)), "line 1", "encoding");
    }

    @Test
    void linesAreCountedAsAnEditorCountsThem() {
        assertRefused(
                () -> read("DOC:string QTY:int", "Title\r\n\r\nDOC,QTY\r\n\"a\r\nb\",1\r\n\r\nc,x"),
                "line 7",
                "QTY",
                "'x'");
    }

    @Test
    void aMisshapenFileIsRefusedWithItsLineAndCause() {
        assertRefused(() -> read(FIELDS, "DOC,QTY\nA,1\nB"), "line 3", "too few", "QTY");
        assertRefused(() -> read(FIELDS, "DOC,QTY\nA,1,5"), "line 2", "too many");
        assertRefused(() -> read(FIELDS, "DOC,QTY\nA,1\n\"B,2\nC,3"), "line 3", "quote");
        assertRefused(() -> read(FIELDS, "DOC,QTY\n\"A\"x,1\nC,3"), "line 2", "quote");
        assertRefused(() -> read(FIELDS, "Title\nDOC,COUNT\nA,1"), "line 2", "no column QTY", "'COUNT'");
        assertRefused(() -> read(FIELDS, "DOC,QTY,doc\nA,1,B"), "line 1", "DOC", "twice");
        assertRefused(() -> read(FIELDS, " \n"), "empty");
    }

    @Test
    void aSeparatorInAValueShiftsNothingIntoAnEmptyLastColumn() {
        String fields = "DOC:char(1) V:char(9) NOTE:char(9)";
        assertRefused(() -> read(fields, "DOC,V,NOTE\nA,Smith, John,\nB,Hill,new"), "line 2", "too many");
        assertRefused(() -> read(fields, "DOC,V,NOTE\nA,2,\nB,1,50,"), "line 3", "too many");
        assertThat(read(fields, "DOC,V,NOTE\nA,x,,\nB,y,new,")).containsExactly("A|x|", "B|y|new");
    }

    @Test
    void aRefusalListsAllFaultsInLineOrder() {
        assertThatThrownBy(() -> read(FIELDS, "DOC,QTY\nTOOLONG,x\nA,1\nB"))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.problems())
                                .extracting(problem -> problem.line() + " " + problem.where())
                                .containsExactly("2 fields.DOC", "2 fields.QTY", "4 file"));
    }

    @Test
    void inputPastALimitIsRefused() {
        FileLimits small = new FileLimits(1_000_000, 20_000, 1, 1);
        assertRefused(() -> read(FIELDS, "", new byte[1_000_001], small), "larger than the limit");
        for (String cell : List.of("x".repeat(20_001), "x".repeat(500_000), "\"" + "x\n".repeat(200_000))) {
            byte[] file = ("DOC,QTY\nA,1\n" + cell + ",2").getBytes(StandardCharsets.UTF_8);
            assertRefused(() -> read(FIELDS, "", file, small), "line 3", "limit of 20000");
        }
        assertRefused(() -> read(FIELDS, "DOC,QTY\nA,1" + ",".repeat(20_000)), "line 2", "16384 columns");
    }
}

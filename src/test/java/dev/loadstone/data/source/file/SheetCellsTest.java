package dev.loadstone.data.source.file;

import static dev.loadstone.data.source.file.SavedFiles.assertRefused;
import static dev.loadstone.data.source.file.SavedFiles.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

/** The workbooks are written as XML, since a library would write only what is well-behaved. */
class SheetCellsTest {
    private static final String FIELDS = "DOC:char(9) NAME:string QTY:int";
    private static final String HEADER = "DOC|NAME|QTY";

    private static byte[] sheet(String merged, String... rows) {
        return workbook("", merged, rows);
    }

    /** Cells are divided by bars; each is a text, a number, empty or its own XML. */
    private static byte[] workbook(String calculation, String merged, String... rows) {
        String data = Arrays.stream(rows)
                .map(row -> Arrays.stream(row.split("\\|", -1))
                        .map(SheetCellsTest::cell)
                        .collect(Collectors.joining("", "<row>", "</row>")))
                .collect(Collectors.joining());
        String merges = merged.isEmpty()
                ? ""
                : "<mergeCells>" + merged.replaceAll("\\S+", "<mergeCell ref='$0'/>") + "</mergeCells>";
        return zip(Map.of(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/styles.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml'/></Types>",
                "xl/styles.xml",
                "<styleSheet/>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='s' Target='worksheets/s.xml'/></Relationships>",
                "xl/workbook.xml",
                "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>"
                        + "<sheets><sheet name='S' r:id='s'/></sheets>" + calculation + "</workbook>",
                "xl/worksheets/s.xml",
                "<worksheet><sheetData>" + data + "</sheetData>" + merges + "</worksheet>"));
    }

    private static String cell(String cell) {
        if (cell.isEmpty() || cell.startsWith("<")) {
            return cell.isEmpty() ? "<c/>" : cell;
        }
        return cell.matches("\\d+")
                ? "<c><v>" + cell + "</v></c>"
                : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
    }

    private static byte[] zip(Map<String, String> parts) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    @Test
    void aMergedKeyHoldsForEachOfItsRows() {
        assertThat(read(FIELDS, "", sheet("A1:C1 A3:A5 B4:B5", "Title", HEADER, "7|x|1", "|y|2", "||4", "|z|8")))
                .containsExactly("7|x|1", "7|y|2", "7|y|4", "|z|8");
    }

    @Test
    void aRowThatIsMergedAsAWholeIsOneRow() {
        assertThat(read(FIELDS, "", sheet("A2:A3 B2:B3 C2:C3", HEADER, "A|x|5", "||")))
                .containsExactly("A|x|5");
    }

    @Test
    void aMergedAmountOrAMergeAcrossFieldsIsRefused() {
        assertRefused(() -> read(FIELDS, "", sheet("C2:C3", HEADER, "A|x|5", "B|y")), "line 3", "QTY", "merged");
        assertRefused(() -> read(FIELDS, "", sheet("A2:C2", HEADER, "North", "A|x|5")), "line 2", "NAME", "merged");
        assertThat(read("DOC:char(1)", "", sheet("C2:C3", HEADER, "A|x|5", "B|y")))
                .containsExactly("A", "B");
    }

    @Test
    void aHeaderOfTwoRowsIsNoRow() {
        assertThat(read(FIELDS, "", sheet("A1:A2 B1:C1", "DOC|Item|", "|NAME|QTY", "A|x|5")))
                .containsExactly("A|x|5");
        byte[] units = sheet("A1:A2", "DOC|NAME", "|(short)", "A|x");
        assertRefused(() -> read("DOC:char(9) NAME:char(9)", "", units), "line 2", "merged with the header");
    }

    @Test
    void aFormulaGivesOnlyAResultThatWasCalculated() {
        assertRefused(() -> read(FIELDS, "", sheet("", HEADER, "A|x|<c><f>2*3</f><v/></c>")), "QTY", "formula");
        assertRefused(() -> read(FIELDS, "", sheet("", HEADER, "A|<c><f>A2</f><v/></c>|1")), "NAME", "formula");
        String zero = "A|<c t='str'><f>T(1)</f><v/></c>|<c><f>2*0</f><v>0</v></c>";
        assertThat(read(FIELDS, "", sheet("", HEADER, zero))).containsExactly("A||0");
        byte[] placeholder = workbook("<calcPr fullCalcOnLoad='1'/>", "", HEADER, "A|x|<c><f>2*3</f><v>0</v></c>");
        assertRefused(() -> read(FIELDS, "", placeholder), "QTY", "formula");
    }

    @Test
    void anErrorIsNoTextButATextMayLookLikeOne() {
        byte[] failed = sheet("", HEADER, "A||1", "B|<c t='e'><f>NA()</f><v>#N/A</v></c>|1");
        assertRefused(() -> read(FIELDS, "", failed), "line 3", "'#N/A'", "error");
        assertThat(read(FIELDS, "empty-as: ['#N/A']", failed)).containsExactly("A||1", "B||1");
        assertThat(read(FIELDS, "", sheet("", HEADER, "#N/A|<c t='str'><f>A2</f><v>#N/A</v></c>|1")))
                .containsExactly("#N/A|#N/A|1");
    }

    @Test
    void aFormulaThatSumsItsOwnColumnIsATotal() {
        byte[] filtered = sheet("", HEADER, "A|x|1", "B|y|2", "Shown|z|<c><f>SUBTOTAL(9,C2:C3)</f><v>2</v></c>");
        assertRefused(() -> read(FIELDS, "", filtered), "line 4", "Set totals");
        assertThat(read(FIELDS, "totals: skip", filtered)).hasSize(2);
        assertThat(read(FIELDS, "", sheet("", HEADER, "A|x|<c><f>SUM(D$2:D2)</f><v>2</v></c>|2")))
                .containsExactly("A|x|2");
    }

    @Test
    void escapedCharactersAreDecoded() {
        assertThat(read(FIELDS, "", sheet("", HEADER, "A|a_x000D_b_x005F_x0041__x0024_|1")))
                .containsExactly("A|a\rb_x0041_$|1");
    }

    @Test
    void aNoteBesideTheTableIsNoRow() {
        assertThat(read(FIELDS, "", sheet("", HEADER, "A|x|1", "||||Ask Ann"))).containsExactly("A|x|1");
    }
}

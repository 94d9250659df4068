package dev.loadstone.data.source.file;

import static dev.loadstone.data.source.file.SavedFiles.assertRefused;
import static dev.loadstone.data.source.file.SavedFiles.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.source.SourcePreview;
import dev.loadstone.data.source.TypeHints;
import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.data.source.file.preview.FilePreview;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;

class WorkbookTest {
    private static byte[] workbook(Consumer<Workbook> filling) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "Test", "1.0")) {
            filling.accept(workbook);
        }
        return bytes.toByteArray();
    }

    /** A sheet with the column V and one number in the given format. */
    private static byte[] cell(String number, String format) throws IOException {
        return workbook(workbook -> {
            Worksheet sheet = workbook.newWorksheet("Data");
            sheet.value(0, 0, "V");
            sheet.value(1, 0, new BigDecimal(number));
            sheet.style(1, 0).format(format).set();
        });
    }

    @Test
    void floatNoiseIsNoDigit() throws IOException {
        assertThat(read("V:dec(9,2)", "", cell("1234.5599999999999", "General")))
                .containsExactly("1234.56");
        assertThat(read("V:dec(9,2)", "", cell("0.099999999999994316", "0.00"))).containsExactly("0.10");
        byte[] third = cell("0.33333333333333331", "0.00");
        assertRefused(() -> read("V:dec(9,2)", "", third), "line 2", "more decimals");
    }

    @Test
    void aNumberCellDependsOnNoSettingAndKeepsTheZerosThatItShows() throws IOException {
        assertThat(read("V:dec(9,3)", "decimal: ','", cell("1.234", "#,##0.00 \"days\"")))
                .containsExactly("1.234");
        assertThat(read("V:char(10)", "", cell("4.9E+9", "General"))).containsExactly("4900000000");
        assertThat(read("V:char(10)", "", cell("42", "00000"))).containsExactly("00042");
        byte[] cut = cell("1.23456789012345E+17", "0");
        assertRefused(() -> read("V:char(18)", "", cut), "15 digits");
    }

    @Test
    void onlyACellFormattedAsADateIsOne() throws IOException {
        assertThat(read("V:date", "", cell("45306", "dd.mm.yyyy"))).containsExactly("2024-01-15");
        assertThat(read("V:date", "", cell("20240115", "General"))).containsExactly("2024-01-15");
        assertThat(read("V:time", "", cell("0.54513888888888884", "hh:mm"))).containsExactly("13:05:00");
        byte[] plain = cell("45306", "General");
        assertRefused(() -> read("V:date", "", plain), "not a date");
        byte[] noon = cell("45306.5", "yyyy-mm-dd");
        assertRefused(() -> read("V:date", "", noon), "2024-01-15 12:00:00", "time of day");
        assertRefused(() -> read("V:dec(9,2)", "", noon), "not a number");
    }

    @Test
    void severalSheetsWithTheHeaderNeedAChoice() throws IOException {
        byte[] file = workbook(workbook -> {
            workbook.newWorksheet("Cover").value(0, 0, "Report");
            for (String name : List.of("North", "South")) {
                Worksheet sheet = workbook.newWorksheet(name);
                sheet.value(0, 0, "Title");
                sheet.value(2, 1, "REGION");
                sheet.value(2, 2, "QTY");
                sheet.value(4, 1, name);
            }
        });
        String fields = "REGION:char(5) QTY:int";
        assertRefused(() -> read(fields, "", file), "'North' and 'South'", "Set sheet");
        assertThat(read(fields, "sheet: '*'", file)).containsExactly("North|0", "South|0");
        SourcePreview preview = FilePreview.of(new ByteArrayInputStream(file), FileOrigin.DEFAULT, TypeHints.NONE, 1);
        assertThat(preview.headers()).contains("REGION", "QTY");
        assertThat(preview.notes()).singleElement().asString().contains("Set sheet");
        assertThat(read(fields, "sheet: south", file)).containsExactly("South|0");
        assertRefused(() -> read(fields, "sheet: West", file), "'West'", "Cover, North, South");
        assertRefused(() -> read("REGION:char(2)", "sheet: '*'", file), "line 5 of sheet 'North'", "REGION");
    }

    @Test
    void aFormulaWithoutAResultIsRefused() throws IOException {
        byte[] file = workbook(workbook -> {
            Worksheet sheet = workbook.newWorksheet("Data");
            sheet.value(0, 0, "V");
            sheet.formula(1, 0, "1+1");
        });
        assertRefused(() -> read("V:int", "", file), "line 2", "formula");
    }

    @Test
    void aDamagedOrOversizedArchiveIsRefused() throws IOException {
        byte[] good = cell("1", "0");
        assertRefused(() -> read("V:int", "", Arrays.copyOf(good, good.length / 2)), "no xlsx workbook");
        assertRefused(() -> read("V:int", "", archive("notes.txt", 10)), "no xlsx workbook");
        FileLimits limits = new FileLimits(1 << 20, 20_000, 2 << 20, 1 << 20);
        assertRefused(() -> read("V:int", "", archive("xl/worksheets/sheet1.xml", 3 << 20), limits), "limit of 2 MB");
        assertRefused(() -> read("V:int", "", archive("xl/sharedStrings.xml", 3 << 19), limits), "limit of 1 MB");
        assertRefused(() -> read("V:int", "", archive("xl/worksheets/sheet1.xml", 1 << 20), limits), "A row");
        byte[] wide = workbook(workbook -> workbook.newWorksheet("Data").value(0, 0, "x".repeat(20_001)));
        assertRefused(() -> read("V:int", "", wide, limits), "line 1", "limit of 20000");
    }

    private static byte[] archive(String part, int size) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(part));
            zip.write(new byte[size]);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }
}

package dev.loadstone.app.ui.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbooksTest {
    @ParameterizedTest
    @ValueSource(strings = {"0010", "=1+1", "+SUM(A1)", "@A1", "12E4", "2024-01-31", "<b>&\"Größe\"</b>"})
    void textStaysText(String text) throws IOException {
        Cell cell = writtenAndRead(text);

        assertThat(cell.getType()).isEqualTo(CellType.STRING);
        assertThat(cell.getFormula()).isNull();
        assertThat(cell.asString()).isEqualTo(text);
    }

    @Test
    void textThatLooksLikeAnEscapeIsEscaped() throws IOException {
        assertThat(writtenAndRead("A_x0041_").getRawValue()).isEqualTo("A_x005F_x0041_");
    }

    @Test
    void charactersThatXmlLacksLeaveTheWorkbookReadable() throws IOException {
        assertThat(writtenAndRead("a\u0001\ufffe\ud83db").asString())
                .startsWith("a")
                .endsWith("b");
    }

    @Test
    void numbersAndTimesCanBeCalculatedWith() throws IOException {
        LocalDateTime time = LocalDateTime.of(2024, 1, 31, 6, 0);

        assertThat(writtenAndRead(12.5).asNumber()).isEqualByComparingTo("12.5");
        assertThat(writtenAndRead(time.atZone(ZoneId.systemDefault()).toInstant())
                        .asDate())
                .isEqualTo(time);
    }

    private static Cell writtenAndRead(Object value) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Sheet sheet = Sheet.of("Values", List.of(value))
                .column("Value", item -> item)
                .column("Nothing", item -> null)
                .build();
        Workbooks.write(List.of(sheet), file);
        try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(file.toByteArray()))) {
            return workbook.getFirstSheet().read().get(1).getCell(0);
        }
    }
}

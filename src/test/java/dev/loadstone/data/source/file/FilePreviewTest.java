package dev.loadstone.data.source.file;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.source.SourcePreview;
import dev.loadstone.data.source.file.preview.FilePreview;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.value.Name;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class FilePreviewTest {
    private static SourcePreview preview(String file) {
        return FilePreview.of(
                new ByteArrayInputStream(file.getBytes(StandardCharsets.UTF_8)),
                SourceDefinition.FileOrigin.DEFAULT,
                1);
    }

    private static List<String> fields(SourcePreview preview) {
        return preview.fields().stream()
                .map(field -> field.name() + " " + field.type())
                .toList();
    }

    @Test
    void itProposesSettingsTypesAndAKeyThatReadTheFile() {
        SourcePreview preview = preview("""
                Open items;;;;;;
                Order no.;Pos;Posted;At;Amount;Record;Name
                0004711;10;01/13/2024;9:30;1.234,5;N/A;Hill, Ltd
                0004711;20;01/02/2024;10:00;2;7;Lake
                0004712;10;01/02/2024;10:00;2;7;Lake
                """);
        assertThat(preview.origin())
                .isEqualTo(SavedFiles.settings("separator: ';', decimal: ',', date-order: MDY, empty-as: [N/A]"));
        assertThat(fields(preview))
                .containsExactly(
                        "ORDER_NO char(10)",
                        "POS int",
                        "POSTED date",
                        "AT time",
                        "AMOUNT dec(15,2)",
                        "RECORD_2 int",
                        "NAME char(20)");
        assertThat(preview.key()).isEqualTo(Name.listOf("ORDER_NO", "POS"));
        assertThat(preview.rows())
                .singleElement()
                .extracting(row -> String.join(" ", row.values()))
                .isEqualTo("0004711 10 2024-01-13 09:30:00 1234.50 0 Hill, Ltd");
        assertThat(preview.notes()).isEmpty();
    }

    @Test
    void whatTheFileLeavesOpenIsPointedOut() {
        SourcePreview preview = preview("DAY;V\n01/02/2024;1.234");
        assertThat(String.join(" ", preview.notes())).contains("decimal", "date order");
        assertThat(preview.origin()).isEqualTo(SavedFiles.settings("separator: ';'"));
    }

    @Test
    void totalsAndRepeatedHeadersSpoilNoType() {
        SourcePreview preview = preview("DAY;V\n30.01.2024;1,5\nDAY;V\n31.01.2024;2\nSumme;3,5");
        assertThat(fields(preview)).containsExactly("DAY date", "V dec(15,2)");
        assertThat(preview.notes()).singleElement().asString().contains("line 5", "Set totals");
    }

    @Test
    void theTitleOfAListWithTabsIsNeverItsHeader() {
        String start = "06.06.25 Dynamic List Display 1\n\n\tDOC\tV\tNOTE\n\n";
        assertThat(fields(preview(start + "\tA\t1,5\tx\n*\t\t1,5\t\n"))).contains("DOC char(10)", "V dec(15,2)");
        SavedFiles.assertRefused(() -> preview(start + "\tA\t1,5\n\tB\t2,5\n\tC\t3,5\n"), "line 5", "too few");
    }

    @Test
    void anErrorValueIsNotProposedToMeanZero() {
        SourcePreview preview = preview("DOC;V\nA;1\nB;#N/A");
        assertThat(fields(preview)).contains("V int");
        assertThat(preview.notes()).singleElement().asString().contains("line 3", "#N/A");
    }

    @Test
    void oneColumnWithCommasStaysOneColumn() {
        assertThat(fields(preview("PRICE\n1,5\n2,25"))).containsExactly("PRICE dec(15,2)");
    }

    @Test
    void repeatedRowsHaveNoKey() {
        assertThat(preview("A,B\n1,2\n1,2").key()).isEmpty();
    }
}

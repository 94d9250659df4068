package dev.loadstone.data.source.file;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.source.SourcePreview;
import dev.loadstone.data.source.TypeHints;
import dev.loadstone.data.source.file.preview.FilePreview;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilePreviewTest {
    private static SourcePreview preview(String file) {
        return FilePreview.of(
                new ByteArrayInputStream(file.getBytes(StandardCharsets.UTF_8)),
                SourceDefinition.FileOrigin.DEFAULT,
                TypeHints.NONE,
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
                        "ORDER_NO char(7) alpha",
                        "POS int",
                        "POSTED date",
                        "AT time",
                        "AMOUNT dec(15,2)",
                        "RECORD_2 int",
                        "NAME char(20)");
        assertThat(preview.key()).isEmpty();
        assertThat(preview.uniqueFields()).isEqualTo(Name.listOf("ORDER_NO", "POS"));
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
        assertThat(preview("A,B\n1,2\n1,2").uniqueFields()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CUSTOMER    | 4711 12               |                | char(10) alpha
            CUSTOMER    | 4711 A17              |                | char(10) alpha
            KUNDE       | 0000004711 ACME       |                | char(10) alpha
            KUNDE       | 4711 12               |                | int
            KUNDE       | 4711 12               | char(8) alpha  | char(8) alpha
            KUNDE       | 4711 A17              | int            | char(10) alpha
            KUNDE       | 0004711               | int            | char(7) alpha
            KUNDE       | 4711 12               | char(6)        | char(6)
            KUNDE       | 4711 1234567          | char(6)        | char(20)
            CUSTOMER_ID | 4711 12               | int            | int
            PRODUCT     | P1 P2                 |                | char(10)
            CODE        | 007 7                 |                | char(10)
            POSTAL_CODE | 1010 80331            |                | char(10)
            ZIP         | 01234 80331           |                | char(10)
            PAID        | 100 20                |                | int
            """)
    void anIdentifierGetsATypeThatMatchesItsOtherSpellings(String name, String values, String known, String type) {
        byte[] file = (name + "\n" + values.replace(' ', '\n')).getBytes(StandardCharsets.UTF_8);
        TypeHints hints =
                new TypeHints(Map.of(), field -> Optional.ofNullable(known).map(FieldType::parse));

        SourcePreview preview =
                FilePreview.of(new ByteArrayInputStream(file), SourceDefinition.FileOrigin.DEFAULT, hints, 1);

        assertThat(fields(preview)).containsExactly(name + " " + type);
        assertThat(preview.notes()).isEmpty();
    }
}

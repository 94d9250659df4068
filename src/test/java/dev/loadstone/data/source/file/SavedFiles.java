package dev.loadstone.data.source.file;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.file.format.Upload;
import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads files for a source whose fields are given as {@code NAME:type}, and gives each row as values joined by bars. */
public final class SavedFiles {
    private SavedFiles() {}

    public static List<String> read(String fields, String text) {
        return read(fields, "", text.getBytes(StandardCharsets.UTF_8));
    }

    public static List<String> read(String fields, String settings, String text) {
        return read(fields, settings, text.getBytes(StandardCharsets.UTF_8));
    }

    static List<String> read(String fields, String settings, byte[] bytes) {
        return read(fields, settings, bytes, FileLimits.STANDARD);
    }

    static List<String> read(String fields, String settings, byte[] bytes, FileLimits limits) {
        List<Field> parsed = Arrays.stream(fields.split(" "))
                .map(field -> Field.of(field.split(":", 2)[0], field.split(":", 2)[1]))
                .toList();
        SourceDefinition source =
                new SourceDefinition(Name.of("FILE"), "", settings(settings), List.of(), parsed, List.of(), "");
        RowType type = RowType.of(parsed);
        List<String> rows = new ArrayList<>();
        try (Upload upload = Upload.receive(new ByteArrayInputStream(bytes), limits)) {
            new FileRows(upload, source).readInto(new RowSink() {
                @Override
                public void add(Row row) {
                    rows.add(String.join("|", type.format(row).values()));
                }

                @Override
                public void startOver() {
                    rows.clear();
                }
            });
        } catch (SQLException impossible) {
            throw new AssertionError(impossible);
        }
        return rows;
    }

    static FileOrigin settings(String yaml) {
        return (FileOrigin)
                ((SourceDefinition) ModelYaml.read("kind: source\nname: F\nfile: {" + yaml + "}\nfields: {A: int}")
                                .get(0))
                        .origin();
    }

    public static void assertRefused(Runnable reading, String... words) {
        assertThatThrownBy(reading::run).isInstanceOf(Refusal.class).hasMessageContainingAll(words);
    }
}

package dev.loadstone.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AbapCommandsTest {
    @TempDir
    Path folder;

    private Path file(String name, String code) throws IOException {
        return Files.writeString(folder.resolve(name), code);
    }

    @Test
    void runPrintsWhatASnippetWrites() throws IOException {
        assertThat(CommandRun.of(Map.of(), "abap", "run", file("a.abap", "WRITE / |{ 7 / 2 }|."))
                        .expect(0)
                        .out())
                .isEqualToIgnoringNewLines("4");
    }

    @Test
    void runNamesTheLineOfAFailure() throws IOException {
        Path file = file("a.abap", "DATA n TYPE i.\nn = 1 / n.");
        assertThat(CommandRun.of(Map.of(), "abap", "run", file).failure()).startsWith(file + ":2: Division by zero");
        assertThat(CommandRun.of(Map.of(), "abap", "run", folder.resolve("none"))
                        .failure())
                .contains("does not exist");
    }

    @Test
    void checkReportsEachRoutineAndTheTotal() throws IOException {
        file("plain.abap", "RESULT = SOURCE_FIELDS-matnr(2).");
        file("reads.txt", "SELECT SINGLE city FROM /bi0/pvendor INTO RESULT.");
        file("writes.abap", "\nCOMMIT WORK.");
        Files.write(folder.resolve("latin.abap"), new byte[] {(byte) 0xE4});
        assertThat(CommandRun.of(Map.of(), "abap", "check", folder).expect(0).out())
                .contains(
                        "plain.abap: runs as it is",
                        "needs tables: /BI0/PVENDOR",
                        "line 2, unsupported: COMMIT WORK",
                        "must be UTF-8",
                        "Total: 4 routines")
                .containsPattern("runs as it is +1 +25%");
        assertThat(CommandRun.of(Map.of(), "abap", "check", "--json", folder)
                        .expect(0)
                        .out())
                .contains("\"needs-names\" : 1");
    }

    @Test
    void checkRefusesAFolderWithoutRoutines() {
        assertThat(CommandRun.of(Map.of(), "abap", "check", folder).failure()).contains("no .abap or .txt file");
    }
}

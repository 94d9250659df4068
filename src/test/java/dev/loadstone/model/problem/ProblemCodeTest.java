package dev.loadstone.model.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProblemCodeTest {
    /** Callers rely on the words in the manual, so a constant cannot be renamed or added without it. */
    @Test
    void theManualListsExactlyTheCodes() throws IOException {
        assertThat(Files.readAllLines(Path.of("docs/model.md")).stream()
                        .dropWhile(line -> !line.equals("### Problem codes"))
                        .dropWhile(line -> !line.startsWith("| `"))
                        .takeWhile(line -> line.startsWith("| `"))
                        .map(line -> line.split("`", -1)[1]))
                .containsExactlyElementsOf(
                        Stream.of(ProblemCode.values()).map(Words::of).toList());
    }
}

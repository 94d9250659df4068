package dev.loadstone.abap.facts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A new method of the runtime must be taught to the analysis, or all code that uses it gets the safe answers. */
class KnownStatementsTest {
    @Test
    void everyConformanceSnippetCanBeAnalyzed() throws IOException {
        List<String> snippets = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/abap/conformance"))) {
            for (Path file : files.sorted().toList()) {
                snippets.addAll(List.of(Files.readString(file).split("(?m)^\\*=== .*$")));
            }
        }
        List<String> lost = new ArrayList<>();
        int analyzed = 0;
        for (String snippet : snippets) {
            SampleLogic logic = SampleLogic.unchecked("start: |2\n" + snippet.indent(2));
            if (logic.compiled().problems().isEmpty()) {
                analyzed++;
                logic.facts()
                        .combinesRows()
                        .filter(obstacle -> obstacle.reason().endsWith("analyzed"))
                        .ifPresent(obstacle -> lost.add(obstacle + "\n" + snippet));
            }
        }
        assertThat(lost).isEmpty();
        assertThat(analyzed).isGreaterThan(snippets.size() / 2);
    }
}

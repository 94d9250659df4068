package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.parse.Mutations;
import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MutatedRoutineTest {
    private static final Budget BRIEF = new Budget(Duration.ofMillis(200), 50_000_000);

    @Property(tries = 300, seed = "20240229")
    void aMutatedSnippetRunsOrIsRefusedButNeverCrashes(@ForAll("snippets") String code, @ForAll long seed) {
        String mutated = Mutations.of(code, new Random(seed), 1);
        try {
            assertThat(AbapCompiler.runSnippet(
                            mutated,
                            Model.EMPTY,
                            new SnippetHost(
                                    "tester",
                                    LocalDateTime.of(2024, 2, 29, 12, 0).atZone(ZoneOffset.UTC),
                                    statements -> List.of(),
                                    BRIEF)))
                    .isNotNull();
        } catch (Refusal refusal) {
            assertThat(refusal.problems())
                    .isNotEmpty()
                    .allSatisfy(problem -> assertThat(problem.message()).doesNotContain("java.", "Exception:"));
        }
    }

    @Provide
    Arbitrary<String> snippets() throws IOException {
        return Arbitraries.of(
                ConformanceCase.all().stream().map(ConformanceCase::code).toList());
    }
}

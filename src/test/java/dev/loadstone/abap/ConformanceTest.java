package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The expected results are model-labelled: they follow the ABAP keyword documentation, and no SAP system made them. */
class ConformanceTest {

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.loadstone.abap.ConformanceCase#all")
    void aSnippetGivesWhatAbapGives(ConformanceCase sample) {
        if (sample.failure().isEmpty()) {
            assertThat(run(sample).lines().map(String::stripTrailing)).containsExactlyElementsOf(sample.output());
        } else {
            assertThatThrownBy(() -> run(sample))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContainingAll(sample.failure().toArray(String[]::new));
        }
    }

    private static String run(ConformanceCase sample) {
        return AbapCompiler.runSnippet(sample.code(), Model.EMPTY, SnippetHost.withoutStores("tester"));
    }
}

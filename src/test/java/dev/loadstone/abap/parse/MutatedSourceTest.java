package dev.loadstone.abap.parse;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MutatedSourceTest {

    @Property(tries = 300, seed = "20240229")
    void mutatedCodeGivesProblemsWithinItsLines(@ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int edits)
            throws IOException {
        String code = Mutations.of(AbapSyntaxTest.everyForm(), new Random(seed), edits);
        int lines = code.split("\n", -1).length;
        assertThat(AbapSyntax.parse(code).problems()).allSatisfy(problem -> {
            assertThat(problem.at().line()).isBetween(1, lines);
            assertThat(problem.message()).isNotBlank().doesNotContain("null");
        });
    }

    @Property(tries = 500, seed = "20240229")
    void aMutatedFormulaGivesATreeOrAProblem(@ForAll long seed) {
        String text = Mutations.of(
                "IF( NOT QTY >= 1.5 AND MAT.GROUP <> 'a''b', LEFT( 2, CODE ) & 'x', - 2 ** 3 MOD 4 )",
                new Random(seed),
                2);
        ParsedFormula parsed = AbapSyntax.parseFormula(text);
        assertThat(parsed.problems()).hasSize(parsed.formula() == null ? 1 : 0);
    }
}

package dev.loadstone.app.ui.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class LineDiffTest {
    @Test
    void equalLinesAreAlignedAroundChanges() {
        assertThat(LineDiff.of("a\nb\nc\nd\n", "x\nb\nd\ne\n"))
                .extracting(LineDiff.Pair::left, LineDiff.Pair::right)
                .containsExactly(tuple("a", "x"), tuple("b", "b"), tuple("c", null), tuple("d", "d"), tuple(null, "e"));
    }

    @Test
    void textsWithNothingInCommonAreShownLineByLine() {
        assertThat(LineDiff.of("a\n".repeat(4_000), "b\n".repeat(4_000)))
                .hasSize(4_000)
                .containsOnly(new LineDiff.Pair("a", "b"));
    }

    @Property(tries = 300, seed = "1")
    void eachSideKeepsAllItsLinesInOrder(
            @ForAll @CharRange(from = 'a', to = 'c') @StringLength(max = 12) String left,
            @ForAll @CharRange(from = 'a', to = 'c') @StringLength(max = 12) String right) {
        List<LineDiff.Pair> pairs = LineDiff.of(left.replaceAll("[a-c]", "$0\n"), right.replaceAll("[a-c]", "$0\n"));
        assertThat(pairs.stream().map(pair -> Objects.toString(pair.left(), "")).collect(Collectors.joining()))
                .isEqualTo(left);
        assertThat(pairs.stream()
                        .map(pair -> Objects.toString(pair.right(), ""))
                        .collect(Collectors.joining()))
                .isEqualTo(right);
    }
}

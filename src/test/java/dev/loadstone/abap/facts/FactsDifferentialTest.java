package dev.loadstone.abap.facts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.LogicFacts;
import dev.loadstone.model.value.Name;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Runs random logic to confirm what the facts say of it. */
class FactsDifferentialTest {
    private static final int SAMPLES = Integer.getInteger("samples", 150);

    @Test
    void whatIsClearedIsSo() {
        int separate = 0;
        int linear = 0;
        for (int seed = 0; seed < SAMPLES; seed++) {
            Random random = new Random(seed * 7919L);
            String yaml = new RandomLogic(random).yaml();
            SampleLogic logic = SampleLogic.of(yaml);
            String title = "seed " + seed + "\n" + yaml;
            List<Map<String, String>> rows = rows(random);
            LogicFacts facts = logic.facts();
            if (facts.combinesRows().isEmpty()) {
                separate++;
                assertThat(logic.run(rows))
                        .as(title)
                        .containsExactlyInAnyOrderElementsOf(rows.stream()
                                .flatMap(row -> logic.run(List.of(row)).stream())
                                .toList());
            }
            if (facts.notLinear(SampleLogic.NEGATED, SampleLogic.AMOUNTS, SampleLogic.STEADY)
                    .isEmpty()) {
                linear++;
                assertThat(negated(logic.run(negated(rows, SampleLogic.NEGATED)), SampleLogic.AMOUNTS))
                        .as(title)
                        .containsExactlyInAnyOrderElementsOf(logic.run(rows));
            }
        }
        assertThat(List.of(separate, linear)).allMatch(cleared -> cleared > SAMPLES / 10);
    }

    private static List<Map<String, String>> rows(Random random) {
        return IntStream.range(0, 9)
                .mapToObj(index -> Map.of(
                        "DOC", "D" + random.nextInt(6),
                        "MAT", "ABC".substring(index % 3, index % 3 + 1),
                        "UNIT", random.nextInt(4) == 0 ? "KG" : "",
                        "QTY", Integer.toString(random.nextInt(7) - 2),
                        "PRICE", Integer.toString(random.nextInt(4))))
                .toList();
    }

    private static List<Map<String, String>> negated(List<Map<String, String>> rows, Set<Name> fields) {
        return rows.stream()
                .<Map<String, String>>map(row -> {
                    Map<String, String> changed = new HashMap<>(row);
                    fields.forEach(field -> changed.computeIfPresent(
                            field.id(),
                            (name, value) -> new BigDecimal(value).negate().toPlainString()));
                    return changed;
                })
                .toList();
    }
}

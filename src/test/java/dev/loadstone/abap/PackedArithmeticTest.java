package dev.loadstone.abap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.runtime.RecordingHost;
import dev.loadstone.model.definition.Model;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Generated packed arithmetic, with its fast path on longs, against BigDecimal. */
class PackedArithmeticTest {
    private static final MathContext WIDE = new MathContext(80);

    @Property(tries = 12, seed = "6")
    void generatedCodeAgreesWithBigDecimal(@ForAll long seed) {
        Random random = new Random(seed);
        int[] scales = random.ints(4, 0, 7).toArray();
        int[] bytes = random.ints(4, 5, 12).toArray();
        Map<String, Function<BigDecimal[], BigDecimal>> formulas = new LinkedHashMap<>();
        formulas.put("v0 * v1", v -> v[0].multiply(v[1]));
        formulas.put("v0 + v1 - v2", v -> v[0].add(v[1]).subtract(v[2]));
        formulas.put("v0 * v1 / v2", v -> v[0].multiply(v[1]).divide(v[2], WIDE));
        formulas.put(
                "v0 / 100 * v1 + v2", v -> v[0].movePointLeft(2).multiply(v[1]).add(v[2]));
        formulas.put("v0 MOD v2", v -> v[0].remainder(v[2]).add(v[2].abs()).remainder(v[2].abs()));
        formulas.put(
                "v0 DIV v2", v -> v[0].divide(v[2], 0, v[2].signum() > 0 ? RoundingMode.FLOOR : RoundingMode.CEILING));
        formulas.put(
                "COND #( WHEN v0 * v1 > v2 THEN 1 )",
                v -> v[0].multiply(v[1]).compareTo(v[2]) > 0 ? BigDecimal.ONE : BigDecimal.ZERO);
        StringBuilder code = new StringBuilder();
        for (int index = 0; index < 4; index++) {
            code.append("DATA v%d TYPE p LENGTH %d DECIMALS %d.\n".formatted(index, bytes[index], scales[index]));
        }
        List<String> expected = new ArrayList<>();
        for (int round = 0; round < 80; round++) {
            BigDecimal[] values = new BigDecimal[3];
            for (int index = 0; index < 3; index++) {
                BigInteger digits =
                        new BigInteger(1 + random.nextInt(3 * (2 * bytes[index] - 1)), random).add(BigInteger.ONE);
                values[index] = new BigDecimal(random.nextBoolean() ? digits : digits.negate(), scales[index]);
                code.append("v%d = '%s'. ".formatted(index, values[index].toPlainString()));
            }
            code.append("PERFORM calculate.\n");
            for (Function<BigDecimal[], BigDecimal> formula : formulas.values()) {
                BigDecimal result = formula.apply(values).setScale(scales[3], RoundingMode.HALF_UP);
                expected.add(result.precision() > 2 * bytes[3] - 1 ? "overflow" : result.toPlainString());
            }
        }
        code.append("FORM calculate.\n");
        formulas.keySet()
                .forEach(formula -> code.append("TRY. v3 = " + formula
                        + ". WRITE / |{ v3 }|. CATCH cx_sy_arithmetic_overflow. WRITE / 'overflow'. ENDTRY.\n"));
        code.append("ENDFORM.");

        assertThat(AbapCompiler.runSnippet(code.toString(), Model.EMPTY, new RecordingHost())
                        .lines())
                .containsExactlyElementsOf(expected);
    }
}

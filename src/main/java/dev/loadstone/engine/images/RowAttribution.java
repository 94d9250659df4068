package dev.loadstone.engine.images;

import dev.loadstone.data.row.Row;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.program.ImageLogic;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds out what each source row gives where RECORD does not tell, by running the logic on each row alone. */
final class RowAttribution {
    /** A routine that reads a large table for each package would otherwise take that long for each row. */
    private static final Duration TIME_PER_ROW = Duration.ofMillis(2);

    private static final Duration TIME_TO_WARM_UP = Duration.ofSeconds(20);
    private static final MathContext FLOAT_DIGITS = new MathContext(10);

    private final Function<List<Row>, Optional<List<Row>>> logic;
    private final int[] amounts;
    private final int[] identifying;
    private boolean tooSlow;

    RowAttribution(ImageLogic images, Function<List<Row>, Optional<List<Row>>> logic) {
        this.logic = logic;
        StoreDefinition target = images.plan().target();
        List<Field> fields = target.fields();
        amounts = images.amounts().stream()
                .mapToInt(name -> Field.indexOf(fields, name))
                .toArray();
        identifying = IntStream.range(0, fields.size())
                .filter(slot -> target.type().overwrites()
                        ? target.key().contains(fields.get(slot).name())
                        : !images.amounts().contains(fields.get(slot).name()))
                .toArray();
    }

    /** The results with the RECORD of their source rows; empty if a routine fails on a row alone, or takes too long. */
    Optional<List<Row>> oneByOne(List<Row> source) {
        List<Row> results = new ArrayList<>();
        long deadline = System.nanoTime() + TIME_TO_WARM_UP.toNanos();
        for (Row row : source) {
            deadline += TIME_PER_ROW.toNanos();
            tooSlow |= System.nanoTime() > deadline;
            List<Row> own = tooSlow ? null : logic.apply(List.of(row)).orElse(null);
            if (own == null) {
                return Optional.empty();
            }
            own.forEach(result -> RecordNumbers.set(result, RecordNumbers.of(row)));
            results.addAll(own);
        }
        return Optional.of(results);
    }

    boolean addUpAlike(List<Row> some, List<Row> others) {
        return totals(some).equals(totals(others));
    }

    private Map<List<Object>, List<BigDecimal>> totals(List<Row> rows) {
        Map<List<Object>, BigDecimal[]> sums = new HashMap<>();
        for (Row row : rows) {
            BigDecimal[] sum = sums.computeIfAbsent(
                    Arrays.stream(identifying).mapToObj(row::get).toList(), first -> new BigDecimal[amounts.length]);
            for (int index = 0; index < amounts.length; index++) {
                BigDecimal value = new BigDecimal(row.get(amounts[index]).toString());
                sum[index] = sum[index] == null ? value : sum[index].add(value);
            }
        }
        Map<List<Object>, List<BigDecimal>> totals = new HashMap<>();
        sums.forEach((key, sum) -> totals.put(
                key,
                IntStream.range(0, sum.length)
                        .mapToObj(index -> rows.get(0).get(amounts[index]) instanceof Double
                                ? sum[index].round(FLOAT_DIGITS)
                                : sum[index])
                        .map(BigDecimal::stripTrailingZeros)
                        .toList()));
        return totals;
    }
}

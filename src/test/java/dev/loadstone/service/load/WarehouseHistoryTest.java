package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Random loads and rollbacks, after each of which a store and the cube behind it equal a plain in-memory model. */
class WarehouseHistoryTest extends WarehouseTest {
    private static final int STEPS = 14;

    private record Posting(int key, int plant, int quantity, String mode) {}

    /** A green request, and how many of the staged files the store held before it. */
    private record Loaded(JsonNode request, int filesBefore) {}

    private final List<List<Posting>> files = new ArrayList<>();
    private final List<Loaded> history = new ArrayList<>();
    private int filesLoaded;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void storeAndCubeFollowTheirFiles(long seed) {
        Random random = new Random(seed);
        model(
                source("$IN", "K:int PLANT:int QTY:int RECORDMODE:char(1)"),
                store("$S", "standard", "K", "K:int PLANT:int QTY:int"),
                link("$IN", "$S"),
                store("$CUBE", "cube", "PLANT", "PLANT:int QTY:int"),
                link("$S", "$CUBE"));
        for (int step = 0; step < STEPS; step++) {
            if (history.isEmpty() || random.nextInt(3) > 0) {
                stageAndLoad(random);
            } else {
                rollBack(random.nextInt(history.size()));
            }
            Collection<Posting> expected = activeRows();
            assertThat(rows("$S"))
                    .isEqualTo(expected.stream()
                            .map(row -> row.key() + "," + row.plant() + "," + row.quantity())
                            .toList());
            if (step == STEPS - 1 || random.nextBoolean()) {
                load("$CUBE", split(random));
                assertThat(rows("$CUBE").stream().filter(row -> !row.endsWith(",0")))
                        .containsExactlyElementsOf(sumsByPlant(expected));
            }
        }
    }

    private void stageAndLoad(Random random) {
        List<String> modes = List.of("", "", "", "N", "X", "A", "D", "R");
        List<Posting> file = Stream.generate(() -> new Posting(
                        random.nextInt(8),
                        random.nextInt(3),
                        random.nextInt(21) - 5,
                        modes.get(random.nextInt(modes.size()))))
                .limit(1 + random.nextInt(15))
                .toList();
        files.add(file);
        stage(
                "$IN",
                "K,PLANT,QTY,RECORDMODE",
                file.stream()
                        .map(row -> row.key() + "," + row.plant() + "," + row.quantity() + "," + row.mode())
                        .collect(Collectors.joining("\n")));
        history.add(new Loaded(load("$S", split(random)), filesLoaded));
        filesLoaded = files.size();
    }

    private void rollBack(int index) {
        post(history.get(index).request(), "rollback", "{'cascade': true}").expect(200);
        filesLoaded = history.get(index).filesBefore();
        history.subList(index, history.size()).clear();
    }

    private static String split(Random random) {
        return "{'package-size': %d, 'workers': %d}".formatted(1 + random.nextInt(9), 1 + random.nextInt(4));
    }

    private Collection<Posting> activeRows() {
        SortedMap<Integer, Posting> rows = new TreeMap<>();
        files.subList(0, filesLoaded).stream().flatMap(List::stream).forEach(row -> {
            switch (row.mode()) {
                case "D", "R" -> rows.remove(row.key());
                case "A" ->
                    rows.merge(
                            row.key(),
                            row,
                            (old, added) -> new Posting(
                                    old.key(), old.plant() + added.plant(), old.quantity() + added.quantity(), ""));
                case "X" -> {}
                default -> rows.put(row.key(), row);
            }
        });
        return rows.values();
    }

    private static List<String> sumsByPlant(Collection<Posting> rows) {
        return rows.stream()
                .collect(Collectors.groupingBy(Posting::plant, TreeMap::new, Collectors.summingInt(Posting::quantity)))
                .entrySet()
                .stream()
                .filter(sum -> sum.getValue() != 0)
                .map(sum -> sum.getKey() + "," + sum.getValue())
                .toList();
    }
}

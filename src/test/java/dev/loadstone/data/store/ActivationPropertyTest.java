package dev.loadstone.data.store;

import static dev.loadstone.model.plan.FieldUpdate.OVERWRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.store.table.Publication;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.value.Name;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.jspecify.annotations.Nullable;

/** Random loads, deletions and rollbacks, compared with a model that takes one row at a time. */
class ActivationPropertyTest {
    private static final List<String> MODES = List.of("", "", "", "N", "X", "A", "D", "R");
    private static final int ATTRIBUTES = 3;

    /** The last attribute is a numc, the others are numbers. Null is a value that nothing has set. */
    private record Stored(List<@Nullable Integer> values) {}

    @Property(tries = 25, seed = "20240131", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void aStandardStoreAndItsChangeLogEqualThePlainModel(@ForAll long seed) {
        Random random = new Random(seed);
        Warehouse warehouse = new Warehouse();
        warehouse.define("type: standard, key: [K], fields: {K: int, A: int, B: 'dec(9,0)', C: numc(1)}"
                + (random.nextBoolean() ? ", partitions: {field: K, parts: {LOW: [{to: 1}], REST: others}}" : ""));
        Deque<Map<Integer, List<Integer>>> states = new ArrayDeque<>(List.of(Map.of()));
        Deque<List<String>> logs = new ArrayDeque<>(List.of(List.of()));
        Deque<Publication> publications = new ArrayDeque<>();
        for (int step = 0; step < 6; step++) {
            if (!publications.isEmpty() && random.nextInt(4) == 0) {
                warehouse.undo(publications.pop());
                states.pop();
                logs.pop();
            } else {
                List<FieldUpdate> updates = randomUpdates(random);
                List<String> lines = randomLines(random);
                boolean reload = warehouse.store().partitions() != null && random.nextInt(4) == 0;
                Map<Integer, List<Integer>> before = states.getFirst();
                Map<Integer, List<Integer>> base = new TreeMap<>(before);
                if (reload) {
                    lines.removeIf(line -> key(line) > 1);
                    base.keySet().removeIf(key -> key <= 1);
                }
                publications.push(warehouse.load(
                        warehouse.store(), updates, reload ? Name.of("LOW") : null, lines, 1 + random.nextInt(8)));
                states.push(activate(base, updates, lines));
                logs.push(logAfter(logs.getFirst(), before, states.getFirst(), lines));
            }
            List<String> expected = new ArrayList<>();
            states.getFirst().forEach((key, values) -> expected.add(line(key, values, 1)));
            assertThat(warehouse.rows()).isEqualTo(expected);
            assertThat(warehouse.changeLog()).isEqualTo(logs.getFirst());
            assertThat(Warehouse.<Long>call(connection -> warehouse.content().count(connection, Map.of())))
                    .isEqualTo(expected.size());
        }
    }

    private static List<FieldUpdate> randomUpdates(Random random) {
        List<FieldUpdate> any = List.of(FieldUpdate.values());
        List<FieldUpdate> noSum =
                any.stream().filter(update -> update != FieldUpdate.SUM).toList();
        return List.of(
                OVERWRITE,
                any.get(random.nextInt(any.size())),
                any.get(random.nextInt(any.size())),
                noSum.get(random.nextInt(noSum.size())),
                OVERWRITE);
    }

    private static List<String> randomLines(Random random) {
        List<String> lines = new ArrayList<>();
        boolean distinct = random.nextInt(3) == 0;
        int modes = random.nextInt(3) == 0 ? 1 : MODES.size();
        for (int left = random.nextInt(distinct ? 5 : 16); left > 0; left--) {
            StringJoiner line = new StringJoiner("|").add(Integer.toString(distinct ? left - 1 : random.nextInt(4)));
            for (int slot = 0; slot < ATTRIBUTES; slot++) {
                line.add(random.nextInt(5) == 0 ? "~" : Integer.toString(random.nextInt(4) - (slot < 2 ? 1 : 0)));
            }
            lines.add(line.add(MODES.get(random.nextInt(modes))).toString());
        }
        return lines;
    }

    private static int key(String line) {
        return line.charAt(0) - '0';
    }

    private static Map<Integer, List<Integer>> activate(
            Map<Integer, List<Integer>> before, List<FieldUpdate> updates, List<String> lines) {
        Map<Integer, Stored> rows = new TreeMap<>();
        before.forEach((key, values) -> rows.put(key, new Stored(new ArrayList<>(values))));
        for (String line : lines) {
            String[] cells = line.split("\\|", -1);
            String mode = cells[ATTRIBUTES + 1];
            if (mode.equals("D") || mode.equals("R")) {
                rows.remove(key(line));
            } else if (!mode.equals("X") || updates.contains(FieldUpdate.SUM)) {
                Stored row = rows.computeIfAbsent(key(line), key -> new Stored(Arrays.asList(new Integer[ATTRIBUTES])));
                for (int slot = 0; slot < ATTRIBUTES; slot++) {
                    FieldUpdate update = updates.get(slot + 1);
                    if (!cells[slot + 1].equals("~") && (!mode.equals("X") || update == FieldUpdate.SUM)) {
                        boolean adds = mode.equals("A") && slot < 2;
                        row.values()
                                .set(
                                        slot,
                                        update(
                                                update,
                                                adds,
                                                row.values().get(slot),
                                                Integer.parseInt(cells[slot + 1])));
                    }
                }
            }
        }
        Map<Integer, List<Integer>> after = new TreeMap<>();
        rows.forEach((key, row) -> after.put(
                key,
                row.values().stream().map(value -> value == null ? 0 : value).toList()));
        return after;
    }

    private static int update(FieldUpdate update, boolean adds, @Nullable Integer stored, int loaded) {
        if (stored == null) {
            return loaded;
        }
        return switch (update) {
            case SUM -> stored + loaded;
            case MIN -> Math.min(stored, loaded);
            case MAX -> Math.max(stored, loaded);
            case OVERWRITE -> adds ? stored + loaded : loaded;
            case KEEP_UNLESS_SET -> adds || loaded == 0 ? stored + loaded : loaded;
        };
    }

    /** Keys without a loaded row come first, the others in the order of their last rows. */
    private static List<String> logAfter(
            List<String> earlier,
            Map<Integer, List<Integer>> before,
            Map<Integer, List<Integer>> after,
            List<String> lines) {
        List<Integer> keys = new ArrayList<>(before.keySet());
        for (String line : lines) {
            keys.remove(Integer.valueOf(key(line)));
            keys.add(key(line));
        }
        List<String> log = new ArrayList<>(earlier);
        for (int key : keys) {
            List<Integer> old = before.get(key);
            List<Integer> now = after.get(key);
            if (old != null && !old.equals(now)) {
                log.add(line(key, old, -1) + (now == null ? "|R" : "|X"));
            }
            if (now != null && !now.equals(old)) {
                log.add(line(key, now, 1) + (old == null ? "|N" : "|"));
            }
        }
        return log;
    }

    private static String line(int key, List<Integer> values, int sign) {
        return key + "|" + sign * values.get(0) + "|" + sign * values.get(1) + "|" + values.get(2);
    }

    @Property(tries = 15, seed = "20240201", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void everyDayOfTimeDependentDataHasTheValueThatWasLoadedLast(@ForAll long seed) {
        Random random = new Random(seed);
        Warehouse warehouse = new Warehouse();
        warehouse.define("type: master, key: [K], time-dependent: [V], fields: {K: int, V: int}");
        Map<String, Integer> days = new TreeMap<>();
        for (int step = 0; step < 3; step++) {
            List<String> before = warehouse.rows();
            List<String> lines = new ArrayList<>();
            for (int left = random.nextInt(8); left > 0; left--) {
                int key = random.nextInt(2);
                int value = random.nextInt(3);
                int from = 10 + random.nextInt(10);
                int to = from + random.nextInt(6);
                lines.add("%s|%s|202401%s|202401%s".formatted(key, value, from, to));
                IntStream.rangeClosed(from, to).forEach(day -> days.put(key + " " + day, value));
            }
            warehouse.undo(warehouse.load(lines.toArray(String[]::new)));
            assertThat(warehouse.rows()).isEqualTo(before);
            warehouse.load(warehouse.store(), Warehouse.overwriteAll(warehouse.store()), null, lines, 2);

            assertThat(warehouse.query("""
                    SELECT k || ' ' || extract(day FROM day) || '=' || v
                    FROM bw.$s, generate_series(datefrom, dateto, '1 day') AS day ORDER BY k, day"""))
                    .isEqualTo(days.entrySet().stream().map(Object::toString).toList());
        }
    }
}

package dev.loadstone.engine.errors;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Which source rows of a package cannot be loaded without which others, by record. */
final class RecordTies {
    private int[] merges = new int[0];
    private int mergeEnd;
    private final Map<Object, NavigableSet<Integer>> recordsByKey = new HashMap<>();
    private final Map<Integer, Set<Object>> keysByRecord = new HashMap<>();

    /** The two gave one row. Most packages have no error, so this only takes a note. */
    void merged(int kept, int absorbed) {
        if (mergeEnd == merges.length) {
            merges = Arrays.copyOf(merges, Math.max(16, 2 * merges.length));
        }
        merges[mergeEnd++] = kept;
        merges[mergeEnd++] = absorbed;
    }

    /** How many rows that a merge absorbed stem from these records. */
    int absorbedAmong(BitSet records) {
        int count = 0;
        for (int index = 1; index < mergeEnd; index += 2) {
            count += merges[index] > 0 && records.get(merges[index]) ? 1 : 0;
        }
        return count;
    }

    /** The record must wait behind any earlier one with an equal key. */
    void hasKey(int record, Object key) {
        recordsByKey.computeIfAbsent(key, first -> new TreeSet<>()).add(record);
        keysByRecord.computeIfAbsent(record, first -> new HashSet<>()).add(key);
    }

    /** The records that depend on the given ones, directly or not, and are not among them. */
    Set<Integer> dependingOn(BitSet records) {
        Map<Integer, List<Integer>> partners = new HashMap<>();
        for (int index = 0; index < mergeEnd; index++) {
            partners.computeIfAbsent(merges[index], first -> new ArrayList<>()).add(merges[index ^ 1]);
        }
        Set<Integer> found = new HashSet<>();
        Deque<Integer> open = records.stream().boxed().collect(Collectors.toCollection(ArrayDeque::new));
        while (!open.isEmpty()) {
            int record = open.pop();
            List<Integer> dependents = new ArrayList<>(partners.getOrDefault(record, List.of()));
            for (Object key : keysByRecord.getOrDefault(record, Set.of())) {
                Set<Integer> later =
                        Objects.requireNonNull(recordsByKey.get(key)).tailSet(record, false);
                dependents.addAll(later);
                later.clear();
            }
            dependents.stream()
                    .filter(dependent -> (dependent < 0 || !records.get(dependent)) && found.add(dependent))
                    .forEach(open::add);
        }
        return found;
    }
}

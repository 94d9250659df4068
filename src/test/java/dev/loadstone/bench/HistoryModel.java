package dev.loadstone.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The model behind {@code bench/history.sql}, and the DTP BIG. Every load has three lookups and a routine. */
final class HistoryModel {
    private static final int DTPS = 100;
    private static final int CHAINS = 5;

    private HistoryModel() {}

    static String model() {
        List<String> documents = new ArrayList<>(List.of(
                "{kind: source, name: BIG_IN, file: {}, fields: {K: int, M: int}}",
                "{kind: source, name: SMALL_IN, file: {}, fields: {K: int, M: int}}",
                "{kind: store, name: MATERIAL, type: master, key: [M], fields: {M: int, K: int}}",
                "{kind: transformation, name: MATERIAL, source: SMALL_IN, target: MATERIAL}",
                "{kind: dtp, name: MATERIAL, transformation: MATERIAL}",
                "{kind: chain, name: FREQUENT, loads: [FREQUENT]}",
                flow("FREQUENT", "SMALL_IN"),
                flow("BIG", "BIG_IN")));
        IntStream.range(0, DTPS)
                .forEach(dtp -> documents.add(flow("D" + dtp, dtp < CHAINS ? "SMALL_IN" : "D" + (dtp - CHAINS))));
        for (int chain = 0; chain < CHAINS; chain++) {
            List<String> loads = IntStream.iterate(chain, dtp -> dtp < DTPS, dtp -> dtp + CHAINS)
                    .mapToObj(dtp -> "D" + dtp)
                    .toList();
            documents.add("{kind: chain, name: C%d, loads: %s}".formatted(chain, loads));
        }
        return String.join("\n---\n", documents);
    }

    private static String flow(String name, String source) {
        return """
                {kind: store, name: %1$s, type: write-optimized, fields: {K: int, M: int, A: int, B: int, C: int}}
                ---
                kind: transformation
                name: %1$s
                source: %2$s
                target: %1$s
                lookups: {A: {store: MATERIAL, match: {M: M}}, B: {store: MATERIAL, match: {K: M}}, C: {store: MATERIAL, match: {M: K}}}
                rules: {A: {lookup: A.K}, B: {lookup: B.M}, C: {lookup: C.K}}
                start: DELETE SOURCE_PACKAGE WHERE m < 0.
                ---
                {kind: dtp, name: %1$s, transformation: %1$s, mode: full, repeat: add}""".formatted(name, source);
    }
}

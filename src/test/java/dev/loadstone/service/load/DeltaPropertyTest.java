package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.testing.WarehouseTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Random changes through random logic: the deltas leave in each kind of target what one full load leaves in its twin. */
class DeltaPropertyTest extends WarehouseTest {
    private static final int ROUNDS = 4;
    private static final int KEYS = 9;
    private static final String SOURCE = "K:int YEAR:int MAT:char(1) QTY:int PRICE:dec(5,2)";
    private static final String TARGET = "G:int V:dec(13,2) N:int";

    private static final List<String> GROUPS = List.of(
            "field: YEAR",
            "field: K",
            "formula: YEAR + QTY MOD 2",
            "lookup: M.GRP",
            "routine: 'RESULT = COND #( WHEN SOURCE_FIELDS-qty > 3 THEN 1 ELSE 2 ).'");
    private static final List<String> VALUES = List.of(
            "field: QTY",
            "formula: QTY * PRICE",
            "formula: ABS(QTY) + M.GRP",
            "formula: 'IF(QTY < 2, SKIP_RECORD(), PRICE / 3)'",
            "routine: 'RESULT = SOURCE_FIELDS-qty ** 2 + SOURCE_FIELDS-year.'");
    private static final List<String> COUNTERS = List.of(
            "constant: 1", "routine: \"RESULT = COND #( WHEN SOURCE_FIELDS-recordmode CA 'XR' THEN -1 ELSE 1 ).\"");
    private static final List<String> ROUTINES = List.of(
            "",
            "start: DELETE SOURCE_PACKAGE WHERE qty <= 0.",
            "start: DELETE SOURCE_PACKAGE WHERE recordmode = 'D' OR price > 7.",
            "end: DELETE RESULT_PACKAGE WHERE v < 3.",
            """
            end: |
              LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>.
                SELECT SINGLE grp FROM $m INTO @DATA(grp) WHERE mat = 'A'.
                <result_fields>-v = <result_fields>-v * <result_fields>-v / 100 + grp.
              ENDLOOP.""",
            """
            end: |
              DATA(rows) = RESULT_PACKAGE.
              LOOP AT rows INTO DATA(row) WHERE v > 4.
                APPEND VALUE #( g = 99 v = row-v n = row-n ) TO RESULT_PACKAGE.
              ENDLOOP.""");
    private static final List<String> FILTERS =
            List.of("", "", "filter: {YEAR: [2024]}", "filter: {QTY: [{from: 2}]}", "semantic-key: [MAT]");

    private record Target(String name, String type, String aggregation) {}

    private static final List<Target> TARGETS = List.of(
            new Target("$CUBE", "cube", ""),
            new Target("$LOG", "write-optimized", ""),
            new Target("$SUMS", "standard", ", aggregation: sum"));

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void deltasLeaveWhatOneFullLoadWould(long seed) {
        Random random = new Random(Long.getLong("seed", 0) + seed * 7919);
        model(
                source("$M_IN", "MAT:char(1) GRP:int"),
                store("$M", "master", "MAT", "MAT:char(1) GRP:int"),
                link("$M_IN", "$M"),
                source("$IN", SOURCE + " RECORDMODE:char(1)"),
                store("$S", "standard", "K", SOURCE),
                link("$IN", "$S"),
                "{kind: store, name: $U, type: union, of: [$S]}");
        String origin = pick(random, List.of("$S", "$S", "$U"));
        String filter = pick(random, FILTERS);
        String logic = "";
        for (int round = 0; round < ROUNDS; round++) {
            // Rows that do not change keep what the old logic made, so a new logic or lookup comes with a change of
            // all.
            boolean anew = round == 0 || random.nextInt(3) == 0;
            if (anew) {
                logic = randomLogic(random);
                define(origin, logic, filter, "");
                stage("$M_IN", "MAT,GRP", "A," + random.nextInt(3), "B," + random.nextInt(3));
                load("$M");
            }
            for (int request = random.nextInt(2); request >= 0; request--) {
                change(random, round, anew && request == 0);
            }
            for (Target target : TARGETS) {
                JsonNode request = load(target.name(), split(random));
                if (random.nextInt(5) == 0) {
                    post(request, "rollback", "{}").expect(200);
                    load(target.name(), split(random));
                }
            }
        }
        define(origin, logic, filter + "\nmode: full", "_FULL");
        for (Target target : TARGETS) {
            load(target.name() + "_FULL");
            assertThat(content(target, ""))
                    .as("%s from %s with %s%n%s", target.type(), origin, filter, logic)
                    .isEqualTo(content(target, "_FULL"));
        }
    }

    private static String randomLogic(Random random) {
        String rules = "{G: {%s}, V: {%s§}, N: {%s§}}";
        String first = rules.formatted(pick(random, GROUPS), pick(random, VALUES), pick(random, COUNTERS));
        String second = rules.formatted(pick(random, GROUPS), pick(random, VALUES), COUNTERS.get(0));
        return String.join(
                "\n",
                "lookups: {M: {store: $M, match: {MAT: MAT}, on-miss: %s}}"
                        .formatted(pick(random, List.of("initial", "skip"))),
                random.nextInt(3) == 0 ? "groups: {A: %s, B: %s}".formatted(first, second) : "rules: " + first,
                pick(random, ROUTINES));
    }

    private void define(String origin, String logic, String dtp, String suffix) {
        List<String> documents = new ArrayList<>();
        for (Target target : TARGETS) {
            documents.add(store(target.name() + suffix, target.type(), "G", TARGET));
            documents.add(link(origin, target.name() + suffix, logic.replace("§", target.aggregation()), dtp));
        }
        model(documents.toArray(String[]::new));
    }

    /** The round is part of the price, so that a row which is written has always changed. */
    private void change(Random random, int round, boolean everyKey) {
        List<String> lines = new ArrayList<>(List.of("K,YEAR,MAT,QTY,PRICE,RECORDMODE"));
        IntStream.range(0, KEYS)
                .filter(key -> everyKey || random.nextBoolean())
                .forEach(key -> lines.add("%d,%d,%s,%d,%d.%d,%s"
                        .formatted(
                                key,
                                2023 + random.nextInt(2),
                                pick(random, List.of("A", "A", "B", "C")),
                                random.nextInt(9) - 2,
                                random.nextInt(10),
                                round,
                                random.nextInt(5) == 0 ? "D" : "")));
        stage("$IN", lines.toArray(String[]::new));
        load("$S");
    }

    /** A standard store's rows; of the others, the sums by key that are not zero. */
    private List<String> content(Target target, String suffix) {
        List<String> rows = rows(target.name() + suffix);
        if (target.type().equals("standard")) {
            return rows;
        }
        Map<String, List<Long>> sums = new TreeMap<>();
        for (String row : rows) {
            String[] values = row.replace(".", "").split(",", -1);
            sums.merge(
                    values[0],
                    List.of(Long.parseLong(values[1]), Long.parseLong(values[2])),
                    (one, other) -> List.of(one.get(0) + other.get(0), one.get(1) + other.get(1)));
        }
        sums.values().removeIf(List.of(0L, 0L)::equals);
        return sums.entrySet().stream().map(Object::toString).toList();
    }

    private static String split(Random random) {
        return "{'package-size': %d, 'workers': %d}".formatted(1 + random.nextInt(12), 1 + random.nextInt(3));
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

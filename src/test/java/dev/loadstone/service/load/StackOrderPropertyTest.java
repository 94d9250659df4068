package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Once its stack is corrected and loaded, a store holds what a source without faults would have left. */
class StackOrderPropertyTest extends StackedLoads {
    private static final String FAULT = "x";
    private static final List<String> LOGIC = List.of(
            "rules: {ID: K, TOTAL: {field: V, aggregation: sum}}",
            "rules: {ID: {formula: K MOD 3}, TOTAL: {field: V, aggregation: max}}",
            "groups: {ONE: {ID: K}, TWO: {ID: {formula: K + 1}}}",
            "rules: {ID: K, TOTAL: V}\nend: LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>. <result_fields>-v = <result_fields>-v * 2. ENDLOOP.");

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void faultsChangeNothingOnceTheyAreCorrected(int seed) {
        Random random = new Random(seed);
        String fields = "ID:int V:int TOTAL:int";
        model(
                source("$IN", "K:char(4) V:char(4)"),
                source("$SOUND", "K:char(4) V:char(4)"),
                store("$S", "standard", "ID", fields),
                store("$T", "standard", "ID", fields),
                link("$IN", "$S", LOGIC.get(seed), STACK + "package-size: " + (2 + random.nextInt(4))),
                link("$SOUND", "$T", LOGIC.get(seed), ""));
        List<String> sound = new ArrayList<>(List.of("K,V"));
        for (int request = 0; request < 2; request++) {
            List<String> faulty = new ArrayList<>(List.of("K,V"));
            for (int row = 0; row < 15; row++) {
                String key = "0".repeat(random.nextInt(2)) + random.nextInt(12);
                String value = String.valueOf(random.nextInt(100));
                int fault = random.nextInt(12);
                sound.add(key + "," + value);
                faulty.add((fault == 0 ? FAULT + key : key) + "," + value + (fault == 1 ? FAULT : ""));
            }
            stage("$IN", faulty.toArray(String[]::new));
            load("$S");
        }
        assertThat(stack()).isNotEmpty();
        loadStack();
        for (JsonNode entry : get("/dtps/$S/errors")) {
            Map<String, String> corrected = Map.of(
                    "K", entry.at("/row/K").asString().replace(FAULT, ""),
                    "V", entry.at("/row/V").asString().replace(FAULT, ""));
            admin().patch(own("/dtps/$S/errors/" + entry.get("id")), corrected).expect(200);
        }
        loadStack();
        stage("$SOUND", sound.toArray(String[]::new));
        load("$T");
        assertThat(stack()).isEmpty();
        assertThat(rows("$S")).isEqualTo(rows("$T"));
    }
}

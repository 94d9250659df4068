package dev.loadstone.data.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.store.table.RowCheck;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class RowCheckTest {
    private static @Nullable String problem(String settings, int slot, Object value) {
        StoreDefinition store = (StoreDefinition) ModelYaml.read("{kind: store, name: S, key: [K], " + settings + "}")
                .get(0);
        Row row = RowType.ofPackage(store.inboundFields()).newRow();
        row.set(slot, value);
        return new RowCheck(store).problem(row);
    }

    @Test
    void valuesThatARoutineCanMakeButNoStoreCanHoldAreNamed() {
        String store = "type: standard, fields: {K: char(3), D: date, T: time, F: float}";
        assertThat(problem(store, 0, "abc")).isNull();
        assertThat(problem(store, 0, "a\0")).isEqualTo("K: 'a\\0' contains a NUL character");
        assertThat(problem(store, 1, "20230229")).isEqualTo("D: '20230229' is not a date");
        assertThat(problem(store, 2, "250000")).isEqualTo("T: '250000' is not a time");
        assertThat(problem(store, 3, Double.NaN)).isEqualTo("F: 'NaN' is not a number");
        assertThat(problem(store, 4, "Y")).startsWith("RECORDMODE: 'Y' is no record mode");
    }

    @Test
    void aRowMustFitAPartition() {
        String store = "type: cube, fields: {K: int}, partitions: {field: K, parts: {A: [{from: 1, to: 3}]}}";
        assertThat(problem(store, 0, 3)).isNull();
        assertThat(problem(store, 0, 4)).isEqualTo("K: '4' fits no partition of S");
    }

    @Test
    void anIntervalMayBeOpenButNotReversed() {
        StoreDefinition store = (StoreDefinition) ModelYaml.read(
                        "{kind: store, name: S, type: master, key: [K], time-dependent: [V], fields: {K: int, V: int}}")
                .get(0);
        assertThat(Warehouse.parse(store, List.of("1|1|20240201|", "1|1|20240201|20240131")))
                .map(new RowCheck(store)::problem)
                .containsExactly(null, "DATEFROM: '2024-02-01' is after DATETO '2024-01-31'");
    }
}

package dev.loadstone.data.source.table.delta;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.source.ExtractionRequest.Scope;
import dev.loadstone.data.source.Loads;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** Deltas of the table t, as the source IN, into a store of either kind. */
public abstract class TableDeltaBase {
    /** Enough rows that a delta does not read them all again. */
    public static final int MANY = DeltaColumn.NEWEST_ROWS + 200;

    public static Loads loads;

    public enum Target {
        OVERWRITES,
        APPENDS
    }

    @BeforeAll
    static void createTheDatabase() {
        loads = new Loads();
        loads.define("""
                {kind: store, name: OVERWRITES, type: standard, key: [Z], fields: {Z: int}}
                ---
                {kind: store, name: APPENDS, type: write-optimized, fields: {Z: int}}""");
    }

    @AfterAll
    static void dropTheDatabase() {
        loads.close();
    }

    @BeforeEach
    public void forgetEarlierTests() {
        loads.database().execute("DROP TABLE IF EXISTS t, u CASCADE; DELETE FROM loadstone.delta_step");
        target(Target.OVERWRITES, "refuse");
    }

    public static void target(Target target, String repeat) {
        loads.define("""
                {kind: transformation, name: LOAD, source: IN, target: %s, rules: {Z: {constant: 1}}}
                ---
                {kind: dtp, name: LOAD, transformation: LOAD, repeat: %s}""".formatted(target, repeat));
    }

    public static void source(String fields) {
        source("name: t, delta-field: CHANGED", "", fields);
    }

    public static void source(String table, String key, String fields) {
        loads.define("{kind: source, name: IN, table: {connection: ERP, %s}, key: [%s], fields: {%s}}"
                .formatted(table, key, fields));
    }

    /** An INSERT of many rows, whose values are expressions of x, from 1 on. Both databases take it. */
    public static String many(String values) {
        return "INSERT INTO t SELECT " + values + " FROM generate_series(1, " + MANY + ") n(x)";
    }

    public static List<String> delta() {
        return delta(Map.of()).rows();
    }

    public static Loads.Result delta(Map<Name, Selection> filter) {
        return loads.run(loads.request("IN", Scope.DELTA, 500, filter));
    }

    /** Lets an hour pass and runs a delta that finds nothing, after which the mark is as far as it can be. */
    public static void settle() {
        loads.database().execute("UPDATE loadstone.delta_horizon SET seen_at = seen_at - interval '1 hour'");
        assertThat(delta()).isEmpty();
    }

    /** Where the next delta starts; empty if it reads everything. */
    public static String mark() {
        return loads.database()
                .texts("SELECT coalesce(lowest_value, '') FROM loadstone.delta_mark ORDER BY step_id DESC LIMIT 1")
                .get(0);
    }
}

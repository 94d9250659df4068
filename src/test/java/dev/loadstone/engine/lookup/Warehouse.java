package dev.loadstone.engine.lookup;

import dev.loadstone.abap.formula.FormulaInputs;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.data.store.contribution.TakeBackTerms;
import dev.loadstone.data.store.schema.StoreSchema;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.testing.RowLines;
import dev.loadstone.testing.TestDatabase;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;

/** Stores with rows in a database of their own. A row is written as its values with commas between them. */
final class Warehouse {
    private final TestDatabase database = TestDatabase.create();
    private final Model model;
    private long lastRequest;

    Warehouse(String yaml) {
        model = Model.EMPTY.with(ModelYaml.read(yaml));
        database.inTransaction(connection -> {
            StoreSchema.apply(connection, Model.EMPTY, model);
            return true;
        });
    }

    Model model() {
        return model;
    }

    TestDatabase database() {
        return database;
    }

    Warehouse load(String name, List<String> lines) {
        StoreDefinition store = model.store(Name.of(name));
        List<Row> rows = rows(store.inboundFields(), lines);
        database.inTransaction(connection -> {
            StoreWrite write = StoreWrite.begin(connection, store, ++lastRequest);
            write.append(connection, 1, rows, LongStream.range(0, rows.size()).toArray(), index -> null);
            return write.publish(
                    connection,
                    Collections.nCopies(store.inboundFields().size(), FieldUpdate.OVERWRITE),
                    null,
                    TakeBackTerms.NONE);
        });
        return this;
    }

    /** Of a transformation whose one rule takes a field from the lookup. */
    TransformationPlan plan(String sourceFields, String lookup, String field) {
        Model flow = model.with(ModelYaml.read("""
                {kind: source, name: IN, file: {}, fields: {%s}}
                ---
                {kind: store, name: OUT, type: write-optimized, fields: {VALUE: string}}
                ---
                {kind: transformation, name: FLOW, source: IN, target: OUT, lookups: {L: %s}, rules: {VALUE: {lookup: L.%s}}}
                """.formatted(sourceFields, lookup, field)));
        return FormulaInputs.narrowed(TransformationPlanner.plan(flow, flow.transformation(Name.of("FLOW")))
                .orRefuse());
    }

    <T> T read(ConnectionSource.Work<T> work) {
        return database.inTransaction(connection -> {
            Snapshot.beginReadOnly(connection);
            return work.run(connection);
        });
    }

    static List<Row> rows(List<Field> fields, List<String> lines) {
        return RowLines.parse(fields, lines, ",");
    }
}

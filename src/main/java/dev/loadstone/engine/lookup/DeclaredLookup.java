package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.engine.lookup.sql.Literals;
import dev.loadstone.model.definition.LookupDefinition.Strategy;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.value.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A lookup of a transformation, under any strategy. */
final class DeclaredLookup implements Lookup {
    private static final String AS_DECLARED = "The lookup asks for this strategy.";

    private final LookupRead lookup;
    private final Strategy strategy;
    private final WorkerBuffer buffer;
    private final ReadConnection connection;
    private final LookupProbe probes;
    private final int[] keySlots;
    private final KeyFinder finder;
    private final LookupChoice choice;
    private final Projection result;
    private final ReadCounters tally;

    DeclaredLookup(LookupRead lookup, List<Field> sourceFields, WorkerBuffer buffer, ReadConnection connection) {
        this.lookup = lookup;
        this.buffer = buffer;
        this.connection = connection;
        LookupPlan plan = lookup.plan();
        strategy = plan.definition().strategy();
        probes = new LookupProbe(lookup, sourceFields);
        keySlots = probes.keySlots();
        finder = new KeyFinder(new RowKey(keySlots));
        choice = new LookupChoice(lookup, probes);
        result = new Projection(
                lookup.read().keptFields(),
                plan.fields().stream().mapToInt(lookup::slotOf).toArray(),
                RowType.of(plan.fields()));
        tally = new ReadCounters(plan.name().id(), List.of(plan.store()));
        tally.use(strategy, strategy == Strategy.AUTO ? "Nothing has been looked up." : AS_DECLARED);
    }

    @Override
    public void beginPackage(List<Row> sourceRows) {
        if (sourceRows.isEmpty() || strategy == Strategy.ROW || buffer.isWhole()) {
            return;
        }
        long start = System.nanoTime();
        if (!prepare(sourceRows)) {
            tally.use(Strategy.ROW, "The rows of the package's keys do not fit into memory.");
        }
        tally.spentSince(start);
    }

    /** False if the rows that the package needs do not fit into memory. */
    private boolean prepare(List<Row> sourceRows) {
        return switch (strategy) {
            case AUTO -> buffer.cover(probes.ofAll(sourceRows), keySlots, tally);
            case LOAD, SHARED ->
                buffer.readWhole(tally) || fetch(sourceRows, buffer.source().whyTooBig());
            case PACKAGE -> fetch(sourceRows, AS_DECLARED);
            case ROW -> throw new IllegalStateException("A lookup by row prepares nothing");
        };
    }

    private boolean fetch(List<Row> sourceRows, String reason) {
        tally.use(Strategy.PACKAGE, reason);
        return buffer.fetch(probes.ofAll(sourceRows), keySlots, tally);
    }

    @Override
    public @Nullable Row find(Row sourceRow) {
        Row probe = probes.of(sourceRow);
        Row row;
        if (probe == null) {
            row = strategy == Strategy.ROW ? query("FALSE") : null;
        } else {
            row = rowAt(finder.placeOf(buffer.rows(), probe), probe);
        }
        return counted(row);
    }

    @Override
    public void findAll(List<Row> sourceRows, @Nullable Row[] found) {
        if (!probes.isDirect() || keySlots.length != 1) {
            Lookup.super.findAll(sourceRows, found);
            return;
        }
        int[] places = buffer.rows().findAll(sourceRows, new RowKey(keySlots));
        for (int index = 0; index < places.length; index++) {
            found[index] = counted(rowAt(places[index], sourceRows.get(index)));
        }
    }

    private @Nullable Row rowAt(int place, Row probe) {
        return place != RowsByKey.UNKNOWN || buffer.isWhole()
                ? choice.pick(buffer.rows(), place, probe)
                : query(restriction(probe));
    }

    private @Nullable Row counted(@Nullable Row row) {
        tally.read(row != null);
        return row == null ? null : result.apply(row);
    }

    ReadFigures endPackage() {
        buffer.report(tally);
        return tally.drain();
    }

    private String restriction(Row probe) {
        StringBuilder sql = new StringBuilder(lookup.read()
                .among(List.of(
                        Projection.copying(keySlots, buffer.shape().keyType()).apply(probe))));
        for (int index = 0; index < lookup.bounds().size(); index++) {
            LookupRead.Bound bound = lookup.bounds().get(index);
            Field field = bound.match().storeField();
            sql.append(" AND ")
                    .append(Sql.column(field.name()))
                    .append(bound.upper() ? " <= " : " >= ")
                    .append(Literals.of(field.type(), probe.get(probes.boundSlot(index))));
        }
        return sql.toString();
    }

    private @Nullable Row query(String restriction) {
        long start = System.nanoTime();
        List<Row> rows = new ArrayList<>();
        tally.query(1);
        connection.stream(
                lookup.read().select(restriction) + " LIMIT 1", buffer.shape().decoder(), rows::add);
        tally.spentSince(start);
        return rows.isEmpty() ? null : buffer.shape().kept(rows.get(0));
    }
}

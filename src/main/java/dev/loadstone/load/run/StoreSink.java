package dev.loadstone.load.run;

import dev.loadstone.engine.PackageOutput;
import dev.loadstone.engine.Sink;
import dev.loadstone.load.errors.ErrorTable;
import dev.loadstone.model.Name;
import dev.loadstone.row.Row;
import dev.loadstone.source.delta.ReadAhead;
import dev.loadstone.store.RowCheck;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Appends a worker's packages to the target, and their failed rows to the error stack. The worker commits. */
final class StoreSink implements Sink {
    private final PackageQueue queue;
    private final Connection writing;
    private final RowCheck check;
    private final @Nullable Name partition;
    private final Map<ReadAhead, Predicate<Row>> reloaded = new HashMap<>();

    StoreSink(PackageQueue queue, Connection writing) {
        this.queue = queue;
        this.writing = writing;
        check = new RowCheck(queue.run().load().target());
        partition = queue.run().partition();
    }

    @Override
    public @Nullable String fault(Row row) {
        return check.problem(row);
    }

    @Override
    public boolean wants(Row row) {
        return partition == null || partition.equals(check.partitionOf(row));
    }

    @Override
    public boolean has(Row row, long sourcePosition) {
        List<ReadAhead> reloads = queue.input().extraction().readAheadAt(sourcePosition);
        return !reloads.isEmpty()
                && reloads.stream()
                        .anyMatch(reload -> reloaded.computeIfAbsent(
                                        reload,
                                        first -> first.rowsIn(queue.run().load().target()))
                                .test(row));
    }

    @Override
    public void write(PackageOutput output) throws SQLException {
        queue.countErrors(output.number(), output.errors().size());
        if (queue.target().append(writing, output.number(), output.rows(), output.positions(), output.unruledSlots())) {
            ErrorTable.add(writing, queue.run().dtp(), queue.run().id(), output.errors());
        }
    }
}

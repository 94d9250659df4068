package dev.loadstone.service.load.run;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.ReadAhead;
import dev.loadstone.data.store.contribution.ContributionReader;
import dev.loadstone.data.store.contribution.ContributionReader.Share;
import dev.loadstone.data.store.contribution.Contributions;
import dev.loadstone.data.store.read.NegatingRequests;
import dev.loadstone.data.store.table.RowCheck;
import dev.loadstone.engine.errors.PackageFailure;
import dev.loadstone.engine.errors.PackageOutput;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.program.ImageLogic;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.engine.steps.Sink;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.errors.ErrorTable;
import dev.loadstone.service.load.state.PreparedLoad;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Appends a worker's packages to the target, and their failed rows to the error stack. The worker commits. */
public final class StoreSink implements Sink {
    private final PackageDestination destination;
    private final Supplier<Connection> writing;
    private final ErrorCount errors;
    private final RowCheck check;
    private final @Nullable PackageKeys keys;
    private final @Nullable Name partition;
    private final Map<ReadAhead, Predicate<Row>> reloaded = new HashMap<>();

    /** The rows in error of all workers together. */
    @FunctionalInterface
    public interface ErrorCount {
        long addAndGet(int more) throws SQLException;
    }

    public StoreSink(PackageDestination destination, Supplier<Connection> writing, ErrorCount errors) {
        this.destination = destination;
        this.writing = writing;
        this.errors = errors;
        check = new RowCheck(destination.load().target());
        keys = destination.load().program().splitKeysCanShow()
                ? new PackageKeys(destination.load().target())
                : null;
        partition = destination.partition();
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
        Map.Entry<Long, List<ReadAhead>> reloads = destination.readAhead().isEmpty()
                ? null
                : destination.readAhead().floorEntry(sourcePosition);
        return reloads != null
                && reloads.getValue().stream()
                        .anyMatch(reload -> reloaded.computeIfAbsent(
                                        reload,
                                        first -> first.rowsIn(destination.load().target()))
                                .test(row));
    }

    @Override
    public void observe(PackageStep step, List<Row> rows) {
        if (keys != null && step == PackageStep.RULES) {
            keys.add(rows);
        }
    }

    @Override
    public ImageTerms terms() {
        return destination.terms();
    }

    @Override
    public Map<String, Share> sharesOf(Collection<String> sources) throws SQLException {
        PreparedLoad load = destination.load();
        return new ContributionReader(load.target(), load.dtp().name(), destination.request(), terms().keptSince())
                .find(writing.get(), sources);
    }

    @Override
    public void write(PackageOutput output) throws SQLException {
        Connection connection = writing.get();
        boolean isNew = destination
                .write()
                .append(connection, output.number(), output.rows(), output.positions(), output.unruledSlots());
        if (keys != null) {
            keys.write(connection, destination.write(), output.number());
        }
        PreparedLoad load = destination.load();
        if (isNew) {
            new Contributions(load.target()).append(connection, destination.request(), output.contributions());
        }
        if (isNew && output.negates() && load.target().type() == StoreType.WRITE_OPTIMIZED) {
            ImageLogic images = load.program().images();
            boolean known = !images.changeLogs().isEmpty() || !terms().negated().isEmpty();
            NegatingRequests.add(connection, destination.request(), known ? images.amounts() : Set.of());
        }
        if (isNew && !output.errors().isEmpty()) {
            checkLimit(output.number(), errors.addAndGet(output.errors().size()));
            ErrorTable.add(connection, destination.load().dtp().name(), destination.request(), output.errors());
        }
    }

    private void checkLimit(int packageNumber, long count) {
        int limit = destination.load().dtp().errorLimit();
        if (count > limit) {
            throw new PackageFailure(new LoadMessage(
                    "E",
                    packageNumber,
                    0,
                    Place.of("errors", "limit"),
                    0,
                    "More than " + limit
                            + " rows are in error or held back, which is the DTP's limit. Nothing was stored.",
                    false));
        }
    }
}

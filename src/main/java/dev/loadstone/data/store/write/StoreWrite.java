package dev.loadstone.data.store.write;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.contribution.Contributions;
import dev.loadstone.data.store.contribution.TakeBackTerms;
import dev.loadstone.data.store.contribution.TakeBacks;
import dev.loadstone.data.store.read.NegatingRequests;
import dev.loadstone.data.store.table.CubeTotals;
import dev.loadstone.data.store.table.Partitioning;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.table.PublishedChanges;
import dev.loadstone.data.store.table.RefusedRows;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.data.store.table.StoreVersions;
import dev.loadstone.data.store.table.TableDefinitions;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One request's rows on their way into a store. Every method works in its caller's transaction, and workers can share
 * the object. Rows for a write-optimized store or cube go straight into its table, unseen until they are published;
 * those for a standard or master store wait in a table of their own.
 */
public final class StoreWrite {
    private static final String FOREIGN_KEY_VIOLATION = "23503";

    private final StoreDefinition store;
    private final long request;
    private final long id;
    private final PackageCopy copy;
    private final CubeTotals totals;
    private final @Nullable Set<Long> givingWay;

    private StoreWrite(StoreDefinition store, long request, long id) {
        this(store, request, id, null);
    }

    private StoreWrite(StoreDefinition store, long request, long id, @Nullable Set<Long> givingWay) {
        this.givingWay = givingWay;
        this.store = store;
        this.request = request;
        this.id = id;
        copy = new PackageCopy(store, request, StoreTables.inbound(id));
        totals = new CubeTotals(store);
    }

    /**
     * Opens the store to the request; commit before any worker appends. For a request that was begun before, what it
     * wrote is kept, unless a crash of the database has emptied its inbound table.
     */
    public static StoreWrite begin(Connection connection, StoreDefinition store, long request) throws SQLException {
        if (Publications.ofRequest(connection, request).isPresent()) {
            throw new Conflict("Request " + request + " is already published");
        }
        long earlier = Jdbc.number(
                connection,
                "SELECT id FROM loadstone.store_write WHERE request = ? AND store = ? FOR UPDATE",
                request,
                store.name().id());
        if (earlier != 0) {
            StoreWrite write = new StoreWrite(store, request, earlier);
            if (write.isIntact(connection)) {
                return write;
            }
        }
        discard(connection, request);
        long id = Jdbc.number(
                connection,
                "INSERT INTO loadstone.store_write (request, store) VALUES (?, ?) RETURNING id",
                request,
                store.name().id());
        if (store.type().overwrites()) {
            Jdbc.execute(connection, new TableDefinitions(store).createInbound(id));
        }
        return new StoreWrite(store, request, id);
    }

    /** The same write, for a worker in another process. */
    public static StoreWrite join(StoreDefinition store, long request, long id) {
        return new StoreWrite(store, request, id);
    }

    /**
     * The same write, whose publication takes the rows of these requests out. If it reloads a partition of a cube or
     * write-optimized store, it takes out only their rows in that partition.
     */
    public StoreWrite replacing(Set<Long> requests) {
        return new StoreWrite(store, request, id, requests);
    }

    public long id() {
        return id;
    }

    /**
     * Appends a package with its marker. The rows must have passed {@code RowCheck}.
     *
     * @param positions one for each row, unique within the request
     * @param notUpdated for a row's index, the slots that leave the stored value alone if they are initial
     * @return false, with nothing written, if the package is already there
     * @throws Conflict if the request has been published or discarded
     */
    public boolean append(
            Connection connection,
            int packageNumber,
            List<Row> rows,
            long[] positions,
            IntFunction<@Nullable BitSet> notUpdated)
            throws SQLException {
        // The marker comes first. Its foreign key locks the request's row, so publishing and discarding wait for us.
        try {
            long marked = Jdbc.update(
                    connection,
                    "INSERT INTO loadstone.package_marker VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                    id,
                    packageNumber,
                    rows.size(),
                    totals.magnitude(rows));
            if (marked > 0 && !rows.isEmpty()) {
                copy.send(connection, rows, positions, notUpdated);
            }
            return marked > 0;
        } catch (SQLException failure) {
            if (FOREIGN_KEY_VIOLATION.equals(failure.getSQLState())) {
                throw closed();
            }
            throw new RefusedRows(store).explain(failure);
        }
    }

    /** Whether rows of mode A add to a stored key, because no other row of the request gives it a value to start from. */
    public boolean addsToStoredKeys(Connection connection) throws SQLException {
        return store.type() == StoreType.STANDARD
                && Jdbc.number(connection, """
                SELECT CASE WHEN EXISTS (SELECT FROM %1$s WHERE "$mode" = 'A')
                THEN EXISTS (SELECT FROM %1$s WHERE "$mode" <> 'X' GROUP BY %2$s HAVING bool_and("$mode" = 'A'))::int END""".formatted(StoreTables.inbound(id), Sql.columns(store.key()))) > 0;
    }

    /** The number of rows of each package that is written. */
    public SortedMap<Integer, Integer> writtenPackages(Connection connection) throws SQLException {
        SortedMap<Integer, Integer> packages = new TreeMap<>();
        Jdbc.list(
                        connection,
                        "SELECT package, row_count FROM loadstone.package_marker WHERE write = ?",
                        row -> Map.entry(row.getInt(1), row.getInt(2)),
                        id)
                .forEach(marker -> packages.put(marker.getKey(), marker.getValue()));
        return packages;
    }

    /**
     * Makes the rows part of the store when the caller's READ COMMITTED transaction commits. Other publishers of the
     * store wait until then. After an exception the caller rolls back.
     *
     * @param updates one for each inbound field
     * @param partition if given, the request's rows take the place of all that it holds
     * @throws Refusal if a sum overflows or a unique index does not hold
     * @throws Conflict if the request was discarded, or has lost rows
     */
    public Publication publish(
            Connection connection, List<FieldUpdate> updates, @Nullable Name partition, TakeBackTerms settlement)
            throws SQLException {
        if (Jdbc.number(connection, "SELECT id FROM loadstone.store_write WHERE id = ? FOR UPDATE", id) == 0) {
            throw closed();
        }
        if (!isIntact(connection)) {
            throw new Conflict("Rows of request " + request
                    + " were lost in a restart of the database. Resume it to load them again");
        }
        StoreVersions.lock(connection, store.name());
        String replaced = partition == null ? null : conditionOfReplaced(connection, partition);
        long rows = markedRows(connection);
        if (givingWay != null && !store.type().overwrites()) {
            replaced = Publications.anyOfRequests(givingWay) + (replaced == null ? "" : " AND (" + replaced + ")");
        } else if (givingWay != null && replaced == null) {
            RequestShares shares = new RequestShares(store, updates, givingWay);
            if (shares.areAll(connection)) {
                replaced = "TRUE";
            } else {
                rows += shares.withdraw(connection, StoreTables.inbound(id));
            }
        }
        if (store.type().overwrites() && (replaced != null || givingWay != null)) {
            new Contributions(store)
                    .retireRemoved(
                            connection,
                            request,
                            replaced != null
                                    ? replaced
                                    : Publications.anyOfRequests(Objects.requireNonNull(givingWay)));
        }
        rows += new TakeBacks(store, updates, settlement, StoreTables.inbound(id)).publish(connection, request);
        PublishedChanges changes = store.type().overwrites()
                ? new Activation(store, request, StoreTables.inbound(id), updates, replaced).run(connection, rows)
                : new PublishedChanges(
                        rows,
                        0,
                        replaced == null ? 0 : new HistoryMove(store).remove(connection, request, replaced),
                        0);
        double magnitude = Jdbc.first(
                        connection,
                        "SELECT sum(magnitude) FROM loadstone.package_marker WHERE write = ?",
                        row -> row.getDouble(1),
                        id)
                .orElseThrow();
        Publication publication = Publications.add(
                connection,
                store.name(),
                request,
                partition != null ? partition.id() : givingWay != null ? "" : null,
                changes,
                magnitude);
        Optional<String> overflow = rows == 0 ? Optional.empty() : totals.overflow(connection);
        if (overflow.isPresent()) {
            throw new Refusal(overflow.get());
        }
        close(connection, id);
        return publication;
    }

    private String conditionOfReplaced(Connection connection, Name partition) throws SQLException {
        String condition = Partitioning.condition(store, partition);
        String written = store.type().overwrites()
                ? StoreTables.inbound(id) + " WHERE"
                : StoreTables.rowsOf(store.name()) + " WHERE " + StoreTables.REQUEST + " = " + request + " AND";
        long outside = Jdbc.number(connection, "SELECT count(*) FROM " + written + " NOT (" + condition + ")");
        if (outside > 0) {
            throw new Refusal(
                    outside + " rows of the request lie outside the partition " + partition + " that it replaces");
        }
        return condition;
    }

    /** Removes what an unpublished request has written, and shuts out its writers. Does nothing for any other. */
    public static void discard(Connection connection, long request) throws SQLException {
        long id = Jdbc.number(connection, "SELECT id FROM loadstone.store_write WHERE request = ? FOR UPDATE", request);
        if (id == 0) {
            return;
        }
        // Statements of their own, so that they see the packages that the lock above waited for.
        Name store = Jdbc.first(
                        connection,
                        "SELECT store FROM loadstone.store_write WHERE id = ?",
                        row -> Name.ofId(row.getString(1)),
                        id)
                .orElseThrow();
        Contributions.discard(connection, store, request);
        NegatingRequests.discard(connection, request);
        Optional<String> appendedTo = Jdbc.first(
                connection, """
                SELECT lower(store COLLATE "C") FROM loadstone.store_write WHERE id = ? AND to_regclass(?) IS NULL
                AND EXISTS (SELECT FROM loadstone.package_marker WHERE write = id AND row_count > 0)""", row -> StoreTables.qualified(row.getString(1) + "$rows"), id, StoreTables.inbound(id));
        if (appendedTo.isPresent()) {
            Jdbc.update(
                    connection, "DELETE FROM " + appendedTo.get() + " WHERE " + StoreTables.REQUEST + " = " + request);
        }
        close(connection, id);
    }

    public static void discardAll(Connection connection, Name store) throws SQLException {
        for (long request : Jdbc.list(
                connection,
                "SELECT request FROM loadstone.store_write WHERE store = ?",
                row -> row.getLong(1),
                store.id())) {
            discard(connection, request);
        }
    }

    private static void close(Connection connection, long id) throws SQLException {
        Jdbc.update(connection, "DELETE FROM loadstone.store_write WHERE id = ?", id);
        Jdbc.execute(connection, "DROP TABLE IF EXISTS " + StoreTables.inbound(id));
    }

    // Inbound tables are unlogged: crash recovery empties them and keeps the markers.
    private boolean isIntact(Connection connection) throws SQLException {
        return !store.type().overwrites()
                || Jdbc.number(connection, "SELECT count(*) FROM " + StoreTables.inbound(id)) == markedRows(connection);
    }

    private long markedRows(Connection connection) throws SQLException {
        return Jdbc.number(connection, "SELECT sum(row_count) FROM loadstone.package_marker WHERE write = ?", id);
    }

    private Conflict closed() {
        return new Conflict(
                "Request " + request + " can no longer write to " + store.name() + ": it was published or discarded");
    }
}

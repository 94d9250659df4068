package dev.loadstone.data.store.table;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Keeps loads and changes of a store apart. A snapshot does not protect against DDL, so a load holds a shared lock on
 * each store that it touches; model changes, rollbacks and deletions need the lock exclusively.
 */
public final class StoreLocks implements AutoCloseable {
    private static final String KEY = "hashtextextended('loadstone.store.' || ?, 0)";

    // Long enough for a load that has just turned green to let go.
    private static final Duration PATIENCE = Duration.ofMillis(500);

    /** PostgreSQL knows only the sessions that hold a lock, not what they are doing, or for whom. */
    private static final Set<StoreLocks> OPEN = ConcurrentHashMap.newKeySet();

    private final Connection connection;
    private final String holder;
    private final List<Name> held = new CopyOnWriteArrayList<>();

    private StoreLocks(Connection connection, String holder) {
        this.connection = connection;
        this.holder = holder;
    }

    /**
     * Locks the stores, and the members of unions among them, until {@link #close}. It waits for a change that is under
     * way, so the caller checks afterwards that its model is still the active one. The connection must be between
     * transactions, and is so again afterwards: a snapshot taken next sees what that change committed.
     *
     * @param holder is named to whoever finds a store in use, such as "request 17"
     */
    public static StoreLocks share(Connection connection, Model model, Collection<Name> stores, String holder)
            throws SQLException {
        SortedSet<Name> all = new TreeSet<>(stores);
        stores.forEach(name -> model.findStore(name).ifPresent(store -> all.addAll(store.members())));
        StoreLocks locks = new StoreLocks(connection, holder);
        OPEN.add(locks);
        try {
            for (Name store : all) {
                Jdbc.list(connection, "SELECT pg_advisory_lock_shared(" + KEY + ")", row -> store, store.id());
                locks.held.add(store);
            }
            locks.endTransaction();
            return locks;
        } catch (SQLException failure) {
            locks.close();
            throw failure;
        }
    }

    /**
     * Locks the stores until the caller's transaction ends.
     *
     * @throws Conflict if a load uses one of them
     */
    public static void exclusive(Connection connection, Collection<Name> stores) throws SQLException {
        for (Name store : new TreeSet<>(stores)) {
            boolean locked = LockTimeout.attempt(
                    connection,
                    PATIENCE,
                    () -> Jdbc.list(connection, "SELECT pg_advisory_xact_lock(" + KEY + ")", row -> store, store.id()));
            if (!locked) {
                throw new Conflict(
                        "Store " + store + " is in use by " + holdersOf(store) + ". Try again when that has ended");
            }
        }
    }

    private static String holdersOf(Name store) {
        List<String> holders = OPEN.stream()
                .filter(locks -> locks.held.contains(store))
                .map(locks -> locks.holder)
                .distinct()
                .sorted()
                .toList();
        return holders.isEmpty() ? "a load or another change" : String.join(" and ", holders);
    }

    /** Rolls back the connection's open transaction, if any, and lets go of the locks. */
    @Override
    public void close() throws SQLException {
        OPEN.remove(this);
        if (connection.isClosed()) {
            return;
        }
        endTransaction();
        for (Name store : held) {
            Jdbc.list(connection, "SELECT pg_advisory_unlock_shared(" + KEY + ")", row -> store, store.id());
        }
        held.clear();
        endTransaction();
    }

    // Session locks outlive a rollback.
    private void endTransaction() throws SQLException {
        if (!connection.getAutoCommit()) {
            connection.rollback();
        }
    }
}

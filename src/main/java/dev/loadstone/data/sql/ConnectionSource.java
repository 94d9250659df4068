package dev.loadstone.data.sql;

import java.sql.Connection;
import java.sql.SQLException;

/** Opens connections to one database. The caller closes them. */
@FunctionalInterface
public interface ConnectionSource {
    Connection open() throws SQLException;

    @FunctionalInterface
    interface Work<T> {
        T run(Connection connection) throws SQLException;
    }

    /** Commits the work, or rolls it back if it throws. */
    default <T> T inTransaction(Work<T> work) {
        try (Connection connection = open()) {
            connection.setAutoCommit(false);
            // Closing a connection, pooled or not, rolls back what it has not committed.
            T result = work.run(connection);
            connection.commit();
            return result;
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        }
    }
}

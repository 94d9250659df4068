package dev.loadstone.data.sql;

import java.sql.SQLException;

/** An SQLException where it cannot be declared, such as inside generated code. */
public final class DatabaseFailure extends RuntimeException {
    public DatabaseFailure(SQLException cause) {
        super(cause.getMessage(), cause);
    }
}

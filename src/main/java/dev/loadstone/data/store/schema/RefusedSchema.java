package dev.loadstone.data.store.schema;

import java.sql.SQLException;
import java.util.Optional;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** The failures of DDL that a modeler can do something about. */
final class RefusedSchema {
    private static final String DEPENDENT_OBJECTS = "2BP01";
    private static final String NAME_TAKEN = "42P07";
    private static final String LIMIT_EXCEEDED = "54";

    private RefusedSchema() {}

    static Optional<String> reason(SQLException failure) {
        ServerErrorMessage error = failure instanceof PSQLException known ? known.getServerErrorMessage() : null;
        if (error == null) {
            return Optional.empty();
        }
        String state = String.valueOf(failure.getSQLState());
        if (state.equals(DEPENDENT_OBJECTS)) {
            return Optional.of("This would break something that is not Loadstone's. Change or drop that first: "
                    + String.valueOf(error.getDetail()).replace("\n", "; "));
        }
        if (state.equals(NAME_TAKEN)) {
            return Optional.of("The store's name is taken in the database: " + error.getMessage());
        }
        return state.startsWith(LIMIT_EXCEEDED)
                ? Optional.of("This is more than PostgreSQL allows: " + error.getMessage())
                : Optional.empty();
    }
}

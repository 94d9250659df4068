package dev.loadstone.service.rename;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.rename.Rename;
import java.sql.Connection;
import java.sql.SQLException;

/**
 * A column whose values are the names of objects, or arrays of them.
 *
 * @param rows passes the rows in which that is so
 */
record NameColumn(ObjectKind kind, String table, String column, boolean isArray, String rows) {

    static NameColumn of(ObjectKind kind, String table, String column) {
        return new NameColumn(kind, table, column, false, "TRUE");
    }

    static NameColumn ofArrays(ObjectKind kind, String table, String column) {
        return new NameColumn(kind, table, column, true, "TRUE");
    }

    NameColumn where(String condition) {
        return new NameColumn(kind, table, column, isArray, condition);
    }

    void rename(Connection connection, Rename rename) throws SQLException {
        if (rename.isOfObject(kind)) {
            String sql = isArray
                    ? "UPDATE loadstone.%1$s SET %2$s = array_replace(%2$s, old_name, new_name) FROM %4$s WHERE old_name = ANY (%2$s) AND %3$s"
                    : "UPDATE loadstone.%1$s SET %2$s = new_name FROM %4$s WHERE %2$s = old_name AND %3$s";
            Jdbc.update(
                    connection,
                    sql.formatted(table, column, rows, "(VALUES (?::text, ?::text)) names (old_name, new_name)"),
                    rename.from().id(),
                    rename.to().id());
        }
    }
}

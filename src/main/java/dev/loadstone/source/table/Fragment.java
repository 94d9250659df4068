package dev.loadstone.source.table;

import dev.loadstone.sql.Jdbc;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;

/** SQL with the values of its question marks. For PostgreSQL it has none, because COPY takes no parameters. */
record Fragment(String sql, List<Object> parameters) {
    static final Fragment ALWAYS = of("1 = 1");

    static Fragment of(String sql) {
        return new Fragment(sql, List.of());
    }

    static Fragment parameter(Object value) {
        return new Fragment("?", List.of(value));
    }

    Fragment then(String text) {
        return new Fragment(sql + text, parameters);
    }

    Fragment then(Fragment other) {
        return new Fragment(
                sql + other.sql,
                Stream.concat(parameters.stream(), other.parameters.stream()).toList());
    }

    Fragment and(Fragment other) {
        return equals(ALWAYS) ? other : other.equals(ALWAYS) ? this : joined(" AND ", other);
    }

    Fragment or(Fragment other) {
        return equals(ALWAYS) || other.equals(ALWAYS) ? ALWAYS : joined(" OR ", other);
    }

    /** Unlike NOT, it also passes the rows for which the condition is unknown. */
    Fragment not() {
        return of("CASE WHEN ").then(this).then(" THEN 1 ELSE 0 END = 0");
    }

    private Fragment joined(String operator, Fragment other) {
        return of("(").then(this).then(operator).then(other).then(")");
    }

    /** The caller closes the statement. */
    ResultSet query(Statement statement) throws SQLException {
        if (statement instanceof PreparedStatement prepared) {
            for (int index = 0; index < parameters.size(); index++) {
                prepared.setObject(index + 1, parameters.get(index));
            }
            return prepared.executeQuery();
        }
        statement.setEscapeProcessing(false);
        return statement.executeQuery(sql);
    }

    Statement prepare(Connection connection) throws SQLException {
        return parameters.isEmpty() ? connection.createStatement() : connection.prepareStatement(sql);
    }

    /** Maps the first row of a query that always has one. */
    <T> T single(Connection connection, Jdbc.RowMapper<T> mapper) throws SQLException {
        try (Statement statement = prepare(connection);
                ResultSet rows = query(statement)) {
            rows.next();
            return mapper.map(rows);
        }
    }
}

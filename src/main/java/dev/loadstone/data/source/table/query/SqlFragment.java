package dev.loadstone.data.source.table.query;

import dev.loadstone.data.sql.Jdbc;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;

/** SQL with the values of its question marks. For PostgreSQL it has none, because COPY takes no parameters. */
public record SqlFragment(String sql, List<Object> parameters) {
    public static final SqlFragment ALWAYS = of("1 = 1");

    public static SqlFragment of(String sql) {
        return new SqlFragment(sql, List.of());
    }

    public static SqlFragment parameter(Object value) {
        return new SqlFragment("?", List.of(value));
    }

    public SqlFragment then(String text) {
        return new SqlFragment(sql + text, parameters);
    }

    public SqlFragment then(SqlFragment other) {
        return new SqlFragment(
                sql + other.sql,
                Stream.concat(parameters.stream(), other.parameters.stream()).toList());
    }

    public SqlFragment and(SqlFragment other) {
        return equals(ALWAYS) ? other : other.equals(ALWAYS) ? this : joined(" AND ", other);
    }

    public SqlFragment or(SqlFragment other) {
        return equals(ALWAYS) || other.equals(ALWAYS) ? ALWAYS : joined(" OR ", other);
    }

    /** Unlike NOT, it also passes the rows for which the condition is unknown. */
    public SqlFragment not() {
        return of("CASE WHEN ").then(this).then(" THEN 1 ELSE 0 END = 0");
    }

    private SqlFragment joined(String operator, SqlFragment other) {
        return of("(").then(this).then(operator).then(other).then(")");
    }

    /** The caller closes the statement. */
    public ResultSet query(Statement statement) throws SQLException {
        if (statement instanceof PreparedStatement prepared) {
            for (int index = 0; index < parameters.size(); index++) {
                prepared.setObject(index + 1, parameters.get(index));
            }
            return prepared.executeQuery();
        }
        statement.setEscapeProcessing(false);
        return statement.executeQuery(sql);
    }

    public Statement prepare(Connection connection) throws SQLException {
        return parameters.isEmpty() ? connection.createStatement() : connection.prepareStatement(sql);
    }

    /** Maps the first row of a query that always has one. */
    public <T> T single(Connection connection, Jdbc.RowMapper<T> mapper) throws SQLException {
        try (Statement statement = prepare(connection);
                ResultSet rows = query(statement)) {
            rows.next();
            return mapper.map(rows);
        }
    }
}

package dev.loadstone.data.source.table.query;

import dev.loadstone.data.source.ColumnNames;
import dev.loadstone.data.source.table.session.TableName;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Spelling;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.postgresql.PGConnection;

/** What a database's catalog says about one table or view. */
public final class SourceTable {
    private final Connection connection;
    private final TableName name;
    private final String quote;
    private final boolean postgres;
    private final List<String> columnNames = new ArrayList<>();
    private final ColumnNames fieldNames;

    public SourceTable(Connection connection, Name connectionName, String written) throws SQLException {
        this.connection = connection;
        name = TableName.find(connection, connectionName, written);
        DatabaseMetaData database = connection.getMetaData();
        quote = database.getIdentifierQuoteString().isBlank() ? "\"" : database.getIdentifierQuoteString();
        postgres = connection instanceof PGConnection;
        String schema = name.schema() == null ? null : TableName.escaped(connection, name.schema());
        try (ResultSet columns =
                database.getColumns(name.catalog(), schema, TableName.escaped(connection, name.table()), "%")) {
            while (columns.next()) {
                columnNames.add(columns.getString("COLUMN_NAME"));
            }
        }
        fieldNames = new ColumnNames(columnNames);
    }

    public boolean isPostgres() {
        return postgres;
    }

    public String sql() {
        return name.sql(quote);
    }

    public String quoted(String column) {
        return TableName.quoted(column, quote);
    }

    public List<String> columnNames() {
        return Collections.unmodifiableList(columnNames);
    }

    public List<Name> fieldNames() {
        return fieldNames.fieldNames();
    }

    /** The columns of these fields. */
    public List<String> columnsOf(List<Name> fields) {
        List<String> columns = new ArrayList<>();
        for (Name field : fields) {
            int index = fieldNames.indexOf(field);
            if (index < 0) {
                throw new Refusal(
                        "The table " + name + " has no column " + field + "." + Spelling.hint(field, fieldNames()));
            }
            if (fieldNames.isAmbiguous(field, fields)) {
                throw new Refusal("The table " + name + " has two columns that are both " + field + ".");
            }
            columns.add(columnNames.get(index));
        }
        return columns;
    }

    /** Asks for these columns only, since the user may have no right to the others. */
    public List<SourceColumn> describe(List<String> names) throws SQLException {
        if (names.isEmpty()) {
            return List.of();
        }
        String list = names.stream().map(this::quoted).collect(Collectors.joining(", "));
        try (Statement statement = connection.createStatement();
                ResultSet none = statement.executeQuery("SELECT " + list + " FROM " + sql() + " WHERE 1 = 0")) {
            List<SourceColumn> columns = new ArrayList<>();
            for (String column : names) {
                columns.add(SourceColumn.of(column, quoted(column), none.getMetaData(), columns.size() + 1));
            }
            return columns;
        }
    }

    public List<String> primaryKey() throws SQLException {
        SortedMap<Integer, String> key = new TreeMap<>();
        try (ResultSet columns = connection.getMetaData().getPrimaryKeys(name.catalog(), name.schema(), name.table())) {
            while (columns.next()) {
                key.put(columns.getInt("KEY_SEQ"), columns.getString("COLUMN_NAME"));
            }
        }
        return List.copyOf(key.values());
    }
}

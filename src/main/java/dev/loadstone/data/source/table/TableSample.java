package dev.loadstone.data.source.table;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.source.SourcePreview;
import dev.loadstone.data.source.table.query.ColumnValue;
import dev.loadstone.data.source.table.query.JdbcRows;
import dev.loadstone.data.source.table.query.QueryRows;
import dev.loadstone.data.source.table.query.SourceColumn;
import dev.loadstone.data.source.table.query.SourceTable;
import dev.loadstone.data.source.table.query.SqlFragment;
import dev.loadstone.data.source.table.query.TableQuery;
import dev.loadstone.data.source.table.session.SourceDatabases;
import dev.loadstone.data.source.table.session.SourceSession;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The first rows of a table, for the designer. It asks for no order, so that a large table or view answers at once. */
public final class TableSample {
    private TableSample() {}

    /** Proposes a field for each column, and the primary key as the key. */
    public static SourcePreview preview(
            SourceDatabases databases, ConnectionDefinition definition, String tableName, int rows) {
        try (SourceSession session = databases.session(definition)) {
            return session.run(() -> {
                Connection connection = session.open();
                SourceTable table = new SourceTable(connection, definition.name(), tableName);
                List<SourceColumn> columns = table.describe(table.columnNames());
                List<Field> fields = IntStream.range(0, columns.size())
                        .mapToObj(index -> new Field(
                                table.fieldNames().get(index),
                                columns.get(index).proposedType()))
                        .toList();
                List<Name> key = table.primaryKey().stream()
                        .map(column ->
                                table.fieldNames().get(table.columnNames().indexOf(column)))
                        .toList();
                SourceDefinition.Origin origin =
                        new SourceDefinition.TableOrigin(definition.name(), tableName, null, 0, null);
                SourceDefinition source =
                        new SourceDefinition(Name.of("PREVIEW"), "", origin, key, fields, List.of(), "");
                List<Map<String, String>> texts =
                        read(connection, table, source, rows).texts(RowType.ofPackage(fields));
                return new SourcePreview(origin, table.columnNames(), fields, key, texts, notes(columns));
            });
        }
    }

    private static List<String> notes(List<SourceColumn> columns) {
        List<String> moments = columns.stream()
                .filter(column -> column.kind() == SourceColumn.Kind.ZONED_TIMESTAMP)
                .map(SourceColumn::name)
                .toList();
        return moments.isEmpty()
                ? List.of()
                : List.of("The moments in " + String.join(", ", moments)
                        + " are read in UTC. To read one as a date or a time, choose a time zone.");
    }

    public static ExtractedRows rows(
            SourceDatabases databases,
            Model model,
            SourceDefinition source,
            SourceDefinition.TableOrigin origin,
            int rows) {
        try (SourceSession session = databases.session(model.connection(origin.connection()))) {
            return session.run(() -> {
                Connection connection = session.open();
                return read(connection, new SourceTable(connection, origin.connection(), origin.table()), source, rows);
            });
        }
    }

    private static ExtractedRows read(Connection connection, SourceTable table, SourceDefinition source, int limit)
            throws SQLException {
        RowType type = RowType.ofPackage(source.fields());
        TableQuery query = new TableQuery(
                table.sql(), type, ColumnValue.of(table, source), SqlFragment.ALWAYS, List.of(), TableQuery.Probe.NONE);
        QueryRows rows = new JdbcRows(connection, query, Math.max(1, limit));
        PackageBuilder collector = new PackageBuilder(type, Map.of(), limit);
        for (Row row = rows.next(collector); row != null; row = rows.next(collector)) {
            collector.add(row, collector.rows().rows().size());
        }
        return collector.rows();
    }
}

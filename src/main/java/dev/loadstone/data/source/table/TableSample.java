package dev.loadstone.data.source.table;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.Identifiers;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.source.SourcePreview;
import dev.loadstone.data.source.TypeHints;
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
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The first rows of a table, for the designer. It asks for no order, so that a large table or view answers at once. */
public final class TableSample {
    private static final int PROFILED_ROWS = 1_000;

    private TableSample() {}

    /** Proposes a field for each column, and the primary key as the key. */
    public static SourcePreview preview(
            SourceDatabases databases,
            ConnectionDefinition definition,
            SourceDefinition.TableOrigin origin,
            TypeHints hints,
            int rows) {
        try (SourceSession session = databases.session(definition)) {
            return session.run(() -> {
                Connection connection = session.open();
                SourceTable table = new SourceTable(connection, definition.name(), origin.table());
                List<SourceColumn> columns = table.describe(table.columnNames());
                List<Name> key = table.primaryKey().stream()
                        .map(column ->
                                table.fieldNames().get(table.columnNames().indexOf(column)))
                        .toList();
                Map<Name, Identifiers> values = identifiers(connection, table, origin, columns, key);
                List<Field> fields = IntStream.range(0, columns.size())
                        .mapToObj(index -> {
                            Name name = table.fieldNames().get(index);
                            FieldType declared = columns.get(index).proposedType();
                            return new Field(
                                    name, hints.typeOf(name, values.getOrDefault(name, new Identifiers()), declared));
                        })
                        .toList();
                List<Map<String, String>> texts =
                        read(connection, table, source(origin, fields), rows).texts(RowType.ofPackage(fields));
                return new SourcePreview(origin, table.columnNames(), fields, key, List.of(), texts, notes(columns));
            });
        }
    }

    private static SourceDefinition source(SourceDefinition.TableOrigin origin, List<Field> fields) {
        return new SourceDefinition(Name.of("PREVIEW"), "", origin, List.of(), fields, List.of(), "");
    }

    /** Of the text columns. A column of numbers matches any spelling of its digits as it is. */
    private static Map<Name, Identifiers> identifiers(
            Connection connection,
            SourceTable table,
            SourceDefinition.TableOrigin origin,
            List<SourceColumn> columns,
            List<Name> key)
            throws SQLException {
        List<Field> texts = IntStream.range(0, columns.size())
                .filter(index -> columns.get(index).isText())
                .mapToObj(index -> new Field(table.fieldNames().get(index), FieldType.STRING))
                .toList();
        List<Row> sample = texts.isEmpty()
                ? List.of()
                : read(connection, table, source(origin, texts), PROFILED_ROWS).rows();
        Map<Name, Identifiers> found = new HashMap<>();
        for (int slot = 0; slot < texts.size(); slot++) {
            Name name = texts.get(slot).name();
            Identifiers values = new Identifiers();
            for (Row row : sample) {
                values.add(row.text(slot));
            }
            // Padding would make one key of 7 and an 007 that lies beyond the sample.
            if (!key.contains(name) || sample.size() < PROFILED_ROWS || values.hasLeadingZero()) {
                found.put(name, values);
            }
        }
        return found;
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

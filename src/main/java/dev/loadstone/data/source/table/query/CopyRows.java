package dev.loadstone.data.source.table.query;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.sql.CopyReader;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rows from PostgreSQL by binary COPY. A number or date that suits its field travels as it is; anything else travels
 * as text and is converted here, so that a bad value fails one row and not the query.
 */
public final class CopyRows implements QueryRows {
    private final TableQuery query;
    private final CopyReader reader;
    private final ColumnValue[] texts;
    private final ColumnValue[] binaries;
    /** Whether a decoded row already is of the class that the load wants. */
    private final boolean inPlace;

    private final int firstProbed;
    private final Map<Integer, InvalidValue> misfits = new HashMap<>();
    private Row decoded;

    /** Starts the query that {@code select} makes from a select list. */
    public CopyRows(Connection connection, TableQuery query, UnaryOperator<String> select) throws SQLException {
        this.query = query;
        texts = query.values().stream().filter(value -> !isBinary(value)).toArray(ColumnValue[]::new);
        binaries = query.values().stream().filter(CopyRows::isBinary).toArray(ColumnValue[]::new);
        List<Field> slots = new ArrayList<>(query.type().fields());
        List<Field> columns = new ArrayList<>();
        StringJoiner list = new StringJoiner(", ");
        for (ColumnValue value : query.values()) {
            FieldType type = isBinary(value) ? value.field().type() : FieldType.STRING;
            slots.set(value.slot(), new Field(value.field().name(), type));
            columns.add(slots.get(value.slot()));
            list.add(value.column().sql() + "::" + Sql.baseType(type));
        }
        firstProbed = slots.size();
        for (SourceColumn column : query.probe().columns()) {
            slots.add(new Field(Name.of("#" + slots.size()), FieldType.STRING));
            String text = column.sql() + "::text";
            list.add(
                    query.probe().ofEveryRow().contains(column.name())
                            ? text
                            : "CASE WHEN " + query.probe().needed().sql() + " THEN " + text + " END");
        }
        if (slots.size() > firstProbed) {
            slots.add(new Field(Name.of("#flag"), FieldType.INT));
            list.add(query.flagColumn().sql());
        }
        columns.addAll(slots.subList(firstProbed, slots.size()));
        RowType wire = RowType.of(slots);
        decoded = wire.newRow();
        inPlace = wire.className().equals(query.type().className());
        reader = new CopyReader(
                connection,
                select.apply(list.toString()),
                new RowDecoder(wire, columns, (invalid, slot) -> misfits.put(slot, invalid)));
    }

    private static boolean isBinary(ColumnValue value) {
        SourceColumn column = value.column();
        FieldType type = value.field().type();
        return switch (type.kind()) {
            case INT ->
                column.kind() == SourceColumn.Kind.INTEGER
                        && column.proposedType().equals(FieldType.INT);
            case INT8 -> column.kind() == SourceColumn.Kind.INTEGER;
            // Decoding would round surplus decimals, so the column must be unable to have any.
            case DEC -> column.isExactNumber() && column.precision() > 0 && column.scale() <= type.scale();
            case DATE -> column.kind() == SourceColumn.Kind.DATE;
            case CHAR, NUMC, STRING, FLOAT, TIME -> false;
        };
    }

    @Override
    public @Nullable Row next(PackageBuilder collector) throws SQLException {
        Row wire = reader.next();
        if (wire == null) {
            reader.close();
            return null;
        }
        decoded = wire;
        Row row = inPlace ? wire : query.type().newRow();
        if (!inPlace) {
            for (ColumnValue value : binaries) {
                row.take(value.slot(), wire, value.slot());
            }
        }
        for (ColumnValue value : texts) {
            value.read(wire.text(value.slot()), row, collector);
        }
        if (!misfits.isEmpty()) {
            misfits.forEach(collector::misfit);
            misfits.clear();
        }
        return row;
    }

    @Override
    public int flags() {
        return decoded.int32(decoded.size() - 1);
    }

    @Override
    public String probed(int column) {
        return decoded.text(firstProbed + column);
    }
}

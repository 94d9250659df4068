package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.table.query.SourceColumn;
import dev.loadstone.data.source.table.query.SourceTable;
import dev.loadstone.data.source.table.query.SqlFragment;
import dev.loadstone.data.source.table.query.TableAccess;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a delta column in its table, and decides how its values compare. */
public final class DeltaColumns {
    private DeltaColumns() {}

    public static DeltaColumn of(TableAccess access, List<Field> fields, Name deltaField, @Nullable DeltaMark last)
            throws SQLException {
        SourceTable table = access.table();
        SourceColumn column =
                table.describe(table.columnsOf(List.of(deltaField))).get(0);
        FieldType type = Field.find(fields, deltaField).map(Field::type).orElse(FieldType.STRING);
        StampScale scale = scaleOf(column);
        if (scale == null) {
            throw new Refusal("The column " + column.name()
                    + " cannot be a delta-field: it must be an exact number, a date, a timestamp or text.");
        }
        boolean holdsDates = type.kind() == FieldType.Kind.DATE;
        if (scale == StampScale.TEXT && !holdsDates) {
            // As text, 10 would come before 9.
            boolean counter = type.isNumber()
                    || type.kind() == FieldType.Kind.NUMC
                    || (last != null && last.column().equals(identity(column, StampScale.NUMBER)))
                    || looksLikeCounter(access, column, type.alpha());
            scale = counter ? StampScale.NUMBER : scale;
        }
        return new DeltaColumn(column, scale, holdsDates, table.isPostgres());
    }

    /** Text keeps its index where it sorts as its numbers do: where it is padded with zeros, or spells a time. */
    private static boolean looksLikeCounter(TableAccess access, SourceColumn column, boolean alpha)
            throws SQLException {
        if (alpha) {
            return true;
        }
        String highest = SqlFragment.of("SELECT MAX(" + column.sql() + ") FROM "
                        + access.table().sql())
                .single(access.connection(), row -> column.text(row, 1));
        return highest.matches("[1-9]\\d{0,30}")
                && highest.length() != column.precision()
                && !highest.startsWith("9999999")
                && !StampScale.spellsTime(highest);
    }

    /** The column that a mark was made for; null if the table no longer has it with such values. */
    static @Nullable DeltaColumn of(SourceTable table, DeltaMark mark) throws SQLException {
        for (String name : table.columnNames()) {
            if (mark.column().startsWith(Name.of(name).id() + " ")) {
                SourceColumn column = table.describe(List.of(name)).get(0);
                for (StampScale scale : StampScale.values()) {
                    boolean fits = scale == scaleOf(column) || (column.isText() && scale == StampScale.NUMBER);
                    if (fits && mark.column().equals(identity(column, scale))) {
                        return new DeltaColumn(column, scale, false, table.isPostgres());
                    }
                }
            }
        }
        return null;
    }

    /** Differs between two columns whose marks mean different things. */
    static String identity(SourceColumn column, StampScale scale) {
        return Name.of(column.name()).id() + " " + Words.of(scale);
    }

    private static @Nullable StampScale scaleOf(SourceColumn column) {
        return switch (column.kind()) {
            case INTEGER, DECIMAL -> StampScale.NUMBER;
            case DATE -> StampScale.DATE;
            case TIMESTAMP, ZONED_TIMESTAMP -> StampScale.TIMESTAMP;
            case TEXT, PADDED_TEXT -> StampScale.TEXT;
            case FLOAT, TIME, BOOLEAN, OTHER -> null;
        };
    }
}

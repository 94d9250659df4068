package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.table.query.SourceColumn;
import dev.loadstone.data.source.table.query.SourceTable;
import dev.loadstone.data.source.table.query.SqlFragment;
import dev.loadstone.data.source.table.query.TableAccess;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a delta column in its table, and decides how its values compare. */
public final class DeltaColumns {
    /** Such as 17, A17 or INV-2024-17. The prefix goes into SQL, so it has no character that needs quoting. */
    private static final Pattern COUNTER =
            Pattern.compile("(\\p{Alpha}*|[\\w ./:#-]*[_ ./:#-]\\p{Alpha}*)[1-9]\\d{0,30}");

    private static final String AFTER = " after ";

    private DeltaColumns() {}

    public static DeltaColumn of(TableAccess access, SourceDefinition source, Name deltaField, @Nullable DeltaMark last)
            throws SQLException {
        SourceTable table = access.table();
        SourceColumn column = table.describe(table.columnsOf(List.of(source.columnOf(deltaField))))
                .get(0);
        FieldType type =
                Field.find(source.fields(), deltaField).map(Field::type).orElse(FieldType.STRING);
        StampScale scale = scaleOf(column);
        if (scale == null) {
            throw new Refusal("The column " + column.name()
                    + " cannot be a delta-field: it must be an exact number, a date, a timestamp or text.");
        }
        boolean holdsDates = type.kind() == FieldType.Kind.DATE;
        // As text, 10 would come before 9.
        String prefix = scale == StampScale.TEXT && !holdsDates ? counterPrefix(access, column, type, last) : null;
        return prefix == null
                ? new DeltaColumn(column, scale, "", holdsDates, table.isPostgres())
                : new DeltaColumn(column, StampScale.NUMBER, prefix, false, table.isPostgres());
    }

    /**
     * What a text column has before its counter; null if it is to compare as text. Text keeps its index where it sorts
     * as its numbers do: where it is padded with zeros, fills its column, or spells a time.
     */
    private static @Nullable String counterPrefix(
            TableAccess access, SourceColumn column, FieldType type, @Nullable DeltaMark last) throws SQLException {
        String known = last == null ? null : prefixIn(last, column);
        if (type.isNumber() || type.kind() == FieldType.Kind.NUMC || type.alpha() || "".equals(known)) {
            return "";
        }
        String highest = SqlFragment.of("SELECT MAX(" + column.sql() + ") FROM "
                        + access.table().sql())
                .single(access.connection(), row -> column.text(row, 1))
                .stripTrailing();
        Matcher counter = COUNTER.matcher(highest);
        return counter.matches()
                        && highest.length() != column.precision()
                        && !highest.startsWith("9999999")
                        && !StampScale.spellsTime(highest)
                ? counter.group(1)
                : known;
    }

    /** Null unless the mark is of this column as a counter. */
    private static @Nullable String prefixIn(DeltaMark mark, SourceColumn column) {
        String plain = identity(column, StampScale.NUMBER, "");
        if (mark.column().equals(plain)) {
            return "";
        }
        return mark.column().startsWith(plain + AFTER) ? mark.column().substring((plain + AFTER).length()) : null;
    }

    /** The column that a mark was made for; null if the table no longer has it with such values. */
    static @Nullable DeltaColumn of(SourceTable table, DeltaMark mark) throws SQLException {
        for (String name : table.columnNames()) {
            if (mark.column().startsWith(Name.of(name).id() + " ")) {
                SourceColumn column = table.describe(List.of(name)).get(0);
                String prefix = column.isText() ? prefixIn(mark, column) : null;
                if (prefix != null) {
                    return new DeltaColumn(column, StampScale.NUMBER, prefix, false, table.isPostgres());
                }
                StampScale scale = scaleOf(column);
                if (scale != null && mark.column().equals(identity(column, scale, ""))) {
                    return new DeltaColumn(column, scale, "", false, table.isPostgres());
                }
            }
        }
        return null;
    }

    /** Differs between two columns whose marks mean different things. */
    static String identity(SourceColumn column, StampScale scale, String prefix) {
        return Name.of(column.name()).id() + " " + Words.of(scale) + (prefix.isEmpty() ? "" : AFTER + prefix);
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

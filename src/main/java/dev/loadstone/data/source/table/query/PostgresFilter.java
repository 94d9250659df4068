package dev.loadstone.data.source.table.query;

import dev.loadstone.data.sql.SelectionSql;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.FieldType.Kind;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Values;
import java.util.List;
import java.util.StringJoiner;

/**
 * A selection as a condition on a PostgreSQL column. It converts the column as reading does, so NULLs, padding and the
 * column's collation change nothing. What SQL cannot decide passes, and is decided once the row is read.
 */
record PostgresFilter(ColumnValue value, Selection selection) {
    private static final int MOST_PADDED_VALUES = 1000;

    SqlFragment condition() {
        SourceColumn column = value.column();
        FieldType type = value.field().type();
        return switch (type.kind()) {
            case CHAR, NUMC, STRING ->
                column.isText() || column.kind() == SourceColumn.Kind.INTEGER
                        ? indexed().and(SqlFragment.of(onText(type)))
                        : SqlFragment.ALWAYS;
            case INT, INT8, DEC ->
                column.isExactNumber() && !hasWildcard() ? onValue(column.sql(), type) : SqlFragment.ALWAYS;
            case DATE -> onDate(column, type);
            case FLOAT, TIME -> SqlFragment.ALWAYS;
        };
    }

    private SqlFragment onDate(SourceColumn column, FieldType type) {
        return switch (column.kind()) {
            case TEXT, PADDED_TEXT -> hasWildcard() ? SqlFragment.ALWAYS : SqlFragment.of(onDigitsOfADate());
            case DATE, TIMESTAMP, ZONED_TIMESTAMP ->
                onDay(type).or(special(column.sql() + " = 'infinity'", Dates.LAST_DATE));
            case INTEGER, DECIMAL, FLOAT, TIME, BOOLEAN, OTHER -> SqlFragment.ALWAYS;
        };
    }

    /** The database may know other rules for a zone than Java does, but no zone is more than a day from UTC. */
    private SqlFragment onDay(FieldType type) {
        String day = value.column().sql() + "::date";
        SqlFragment sameDay = onValue(day, type);
        return value.zone() == null
                ? sameDay
                : sameDay.or(onValue("(" + day + " - 1)", type)).or(onValue("(" + day + " + 1)", type));
    }

    /** Leaves the column bare, so that an index on it can be used. */
    private SqlFragment onValue(String expression, FieldType type) {
        return SqlFragment.of(new SelectionSql(expression, type).condition(selection))
                .or(special(value.column().sql() + " IS NULL", type.initialValue()));
    }

    private SqlFragment special(String condition, Object meaning) {
        return SqlFragment.of(selection.matcher(value.field().type()).test(meaning) ? condition : "FALSE");
    }

    private String onText(FieldType type) {
        String text = "(coalesce(" + value.column().sql() + "::text, '') COLLATE \"C\")";
        if (type.kind() == Kind.STRING) {
            return test(text, type);
        }
        String trimmed = "rtrim(" + text + ", ' ')";
        if (type.kind() == Kind.CHAR && !type.alpha()) {
            return test(trimmed, type);
        }
        String digits = "ltrim(" + trimmed + ", '0')";
        return "CASE WHEN " + trimmed + " ~ '^[0-9]" + (type.alpha() ? "+" : "*") + "$' AND length(" + digits + ") <= "
                + type.length() + " THEN " + test("lpad(" + digits + ", " + type.length() + ", '0')", type)
                // Other kinds of blank may hide digits.
                + " WHEN " + trimmed + " ~ '^[^!-~]|[^!-~]$' THEN TRUE ELSE " + test(trimmed, type) + " END";
    }

    /** SAP's tables hold dates as eight digits. */
    private String onDigitsOfADate() {
        String text = "(" + value.column().sql() + "::text COLLATE \"C\")";
        Selection digits = new Selection(
                selection.entries().stream().map(PostgresFilter::asDigits).toList());
        return "CASE WHEN " + text + " ~ '^[0-9]{8}$' THEN "
                + new SelectionSql(text, FieldType.STRING).condition(digits) + " ELSE TRUE END";
    }

    private static Selection.Entry asDigits(Selection.Entry entry) {
        return switch (entry) {
            case Selection.Value single -> new Selection.Value(asDigits(single.text()));
            case Selection.Range range ->
                new Selection.Range(
                        range.from() == null ? null : asDigits(range.from()),
                        range.to() == null ? null : asDigits(range.to()));
            case Selection.Not not -> new Selection.Not(asDigits(not.entry()));
            case Selection.Wildcard ignored -> throw new IllegalArgumentException("A pattern is no date");
        };
    }

    private static String asDigits(String date) {
        return (String) Values.parseTyped(FieldType.DATE, date);
    }

    /** For single values, a wider condition that an index serves: each value with every padding that the column allows. */
    private SqlFragment indexed() {
        SourceColumn column = value.column();
        FieldType type = value.field().type();
        List<Selection.Entry> entries = selection.included();
        long paddings =
                column.kind() == SourceColumn.Kind.PADDED_TEXT || type.kind() == Kind.STRING ? 1 : column.precision();
        if (!column.isText()
                || type.alpha()
                || type.kind() == Kind.NUMC
                || entries.isEmpty()
                || paddings == 0
                || paddings * entries.size() > MOST_PADDED_VALUES
                || !entries.stream().allMatch(Selection.Value.class::isInstance)) {
            return SqlFragment.ALWAYS;
        }
        StringJoiner values = new StringJoiner(", ", column.sql() + " IN (", ")");
        for (Selection.Entry entry : entries) {
            String text = (String) Values.parse(type, ((Selection.Value) entry).text());
            if (text.isEmpty()) {
                return SqlFragment.ALWAYS;
            }
            for (int blanks = 0; blanks < paddings; blanks++) {
                values.add(Sql.literal(text + " ".repeat(blanks)));
            }
        }
        return SqlFragment.of(values.toString());
    }

    private String test(String expression, FieldType type) {
        return new SelectionSql(expression, type).condition(selection);
    }

    private boolean hasWildcard() {
        return selection.entries().stream().anyMatch(PostgresFilter::isWildcard);
    }

    private static boolean isWildcard(Selection.Entry entry) {
        return switch (entry) {
            case Selection.Wildcard ignored -> true;
            case Selection.Not not -> isWildcard(not.entry());
            case Selection.Value ignored -> false;
            case Selection.Range ignored -> false;
        };
    }
}

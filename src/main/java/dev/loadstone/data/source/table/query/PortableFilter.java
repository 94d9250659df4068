package dev.loadstone.data.source.table.query;

import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.FieldType.Kind;
import dev.loadstone.model.value.Numbers;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * The part of a selection that any database can test without dropping a row that passes: included numbers and dates,
 * and single texts. Order and case of text depend on the collation, so the rest is decided once the row is read.
 */
record PortableFilter(ColumnValue value, Selection selection) {
    private static final int MOST_ENTRIES = 200;

    SqlFragment condition() {
        if (selection.included().isEmpty() || selection.included().size() > MOST_ENTRIES) {
            return SqlFragment.ALWAYS;
        }
        return selection.included().stream()
                .map(this::condition)
                .reduce(SqlFragment.of(value.column().sql() + " IS NULL"), SqlFragment::or);
    }

    private SqlFragment condition(Selection.Entry entry) {
        return switch (entry) {
            case Selection.Value single -> isOrdered() ? compare(" = ", single.text()) : equalText(single.text());
            case Selection.Range range ->
                isOrdered() ? compare(" >= ", range.from()).and(compare(" <= ", range.to())) : SqlFragment.ALWAYS;
            case Selection.Wildcard ignored -> SqlFragment.ALWAYS;
            case Selection.Not ignored -> SqlFragment.ALWAYS;
        };
    }

    /** Whether every database orders the column's values as we order the field's. */
    private boolean isOrdered() {
        return switch (value.field().type().kind()) {
            case INT, INT8, DEC -> value.column().isExactNumber();
            case DATE -> value.column().kind() == SourceColumn.Kind.DATE;
            case CHAR, NUMC, STRING, FLOAT, TIME -> false;
        };
    }

    private SqlFragment equalText(String written) {
        SourceColumn column = value.column();
        FieldType type = value.field().type();
        if (!column.isText() || type.kind() != Kind.CHAR || type.alpha()) {
            return SqlFragment.ALWAYS;
        }
        Object text = Values.parse(type, written);
        return text.equals("")
                ? SqlFragment.ALWAYS
                : SqlFragment.of("RTRIM(" + column.sql() + ") = ").then(SqlFragment.parameter(text));
    }

    private SqlFragment compare(String operator, @Nullable String text) {
        FieldType type = value.field().type();
        if (text == null) {
            return SqlFragment.ALWAYS;
        }
        Object typed = Values.parseTyped(type, text);
        if (typed.equals(FieldType.INITIAL_DATE)) {
            return SqlFragment.ALWAYS;
        }
        Object bound = type.kind() == Kind.DATE ? Dates.toLocalDate((String) typed) : Numbers.parse(text);
        return SqlFragment.of(value.column().sql() + operator).then(SqlFragment.parameter(bound));
    }
}

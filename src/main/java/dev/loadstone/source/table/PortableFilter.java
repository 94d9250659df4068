package dev.loadstone.source.table;

import dev.loadstone.model.Dates;
import dev.loadstone.model.FieldType;
import dev.loadstone.model.FieldType.Kind;
import dev.loadstone.model.Numbers;
import dev.loadstone.model.Selection;
import dev.loadstone.model.Values;
import org.jspecify.annotations.Nullable;

/**
 * The part of a selection that any database can test without dropping a row that passes: included numbers and dates,
 * and single texts. Order and case of text depend on the collation, so the rest is decided once the row is read.
 */
record PortableFilter(ColumnValue value, Selection selection) {
    private static final int MOST_ENTRIES = 200;

    Fragment condition() {
        if (selection.included().isEmpty() || selection.included().size() > MOST_ENTRIES) {
            return Fragment.ALWAYS;
        }
        return selection.included().stream()
                .map(this::condition)
                .reduce(Fragment.of(value.column().sql() + " IS NULL"), Fragment::or);
    }

    private Fragment condition(Selection.Entry entry) {
        Column column = value.column();
        FieldType type = value.field().type();
        if (column.isText() && type.kind() == Kind.CHAR && !type.alpha() && entry instanceof Selection.Value single) {
            Object text = Values.parse(type, single.text());
            return text.equals("")
                    ? Fragment.ALWAYS
                    : Fragment.of("RTRIM(" + column.sql() + ") = ").then(Fragment.parameter(text));
        }
        boolean comparable = (column.isExactNumber() && type.isNumber() && type.kind() != Kind.FLOAT)
                || (column.kind() == Column.Kind.DATE && type.kind() == Kind.DATE);
        if (comparable && entry instanceof Selection.Value single) {
            return compare(" = ", single.text());
        }
        if (comparable && entry instanceof Selection.Range range) {
            return compare(" >= ", range.from()).and(compare(" <= ", range.to()));
        }
        return Fragment.ALWAYS;
    }

    private Fragment compare(String operator, @Nullable String text) {
        FieldType type = value.field().type();
        if (text == null || (type.kind() == Kind.DATE && Dates.parseDate(text).equals(FieldType.INITIAL_DATE))) {
            return Fragment.ALWAYS;
        }
        Object bound = type.kind() == Kind.DATE ? Dates.toLocalDate(Dates.parseDate(text)) : Numbers.parse(text);
        return Fragment.of(value.column().sql() + operator).then(Fragment.parameter(bound));
    }
}

package dev.loadstone.data.sql;

import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A selection as a condition that passes exactly the values that {@link Selection#matcher} passes. */
public record SelectionSql(String expression, FieldType type) {

    /** All selections, each on the stored column of its field; TRUE if there are none. */
    public static String allOf(Map<Name, Selection> selections, List<Field> fields) {
        StringJoiner conditions = new StringJoiner(" AND ").setEmptyValue("TRUE");
        selections.forEach((name, selection) -> {
            Field field = Field.find(fields, name).orElseThrow(() -> new NotFound("field", name));
            conditions.add(new SelectionSql(Sql.column(name), field.type()).condition(selection));
        });
        return conditions.toString();
    }

    public String condition(Selection selection) {
        String included = selection.included().isEmpty() ? "TRUE" : anyOf(selection.included());
        return selection.excluded().isEmpty()
                ? included
                : "(" + included + " AND NOT " + anyOf(selection.excluded()) + ")";
    }

    private String anyOf(List<Selection.Entry> entries) {
        StringJoiner alternatives = new StringJoiner(" OR ", "(", ")");
        List<String> values = new ArrayList<>();
        for (Selection.Entry entry : entries) {
            switch (entry) {
                case Selection.Value value -> values.add(literal(value.text()));
                case Selection.Range range ->
                    alternatives.add(bound(">=", range.from()) + " AND " + bound("<=", range.to()));
                case Selection.Wildcard wildcard ->
                    alternatives.add(
                            Sql.asText(expression, type) + " LIKE " + Sql.literal(likePattern(wildcard.pattern())));
                case Selection.Not not -> alternatives.add("NOT " + anyOf(List.of(not.entry())));
            }
        }
        if (!values.isEmpty()) {
            alternatives.add(expression + " IN (" + String.join(", ", values) + ")");
        }
        return alternatives.toString();
    }

    private String bound(String operator, @Nullable String text) {
        return text == null ? "TRUE" : expression + " " + operator + " " + literal(text);
    }

    private String literal(String text) {
        return Sql.literal(type, Values.parseTyped(type, text));
    }

    private static String likePattern(String pattern) {
        return pattern.replaceAll("[\\\\%_]", "\\\\$0").replace('*', '%').replace('+', '_');
    }
}

package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.Term;
import dev.loadstone.engine.lookup.sql.Literals;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The values and conditions of a read as people see them: in the model's names, and without casts. */
final class ConditionText {
    private static final String SUBQUERY = "(SELECT …)";

    private ConditionText() {}

    static String of(Term term) {
        return switch (term) {
            case Term.Column column -> column.field().name().id();
            case Term.Constant constant -> value(constant.type(), constant.value());
            case Term.Parameter ignored -> "?";
            case Term.Aggregate aggregate ->
                aggregate.function() + "(" + (aggregate.distinct() ? "DISTINCT " : "")
                        + (aggregate.parts().isEmpty() ? "*" : list(aggregate.parts())) + ")";
            case Term.Operation operation -> operation.operator() + "(" + list(operation.parts()) + ")";
            case Term.Choice choice ->
                "CASE WHEN " + of(choice.condition()) + " THEN " + of(choice.then())
                        + (choice.otherwise() == null ? "" : " ELSE " + of(choice.otherwise())) + " END";
        };
    }

    /** Empty for a condition that always holds. */
    static String of(Criterion criterion) {
        return switch (criterion) {
            case Criterion.Comparison comparison ->
                of(comparison.left()) + symbol(comparison.relation()) + of(comparison.right());
            case Criterion.Like like -> of(like.value()) + " LIKE " + of(like.pattern());
            case Criterion.OneOf oneOf -> of(oneOf.value()) + " IN (" + list(oneOf.values()) + ")";
            case Criterion.InRanges ranges -> of(ranges.value()) + " IN ?";
            case Criterion.IsNull isNull -> of(isNull.value()) + " IS NULL";
            case Criterion.Exists ignored -> "EXISTS " + SUBQUERY;
            case Criterion.Subquery subquery -> of(subquery.value()) + symbol(subquery.relation()) + SUBQUERY;
            case Criterion.Not not -> "NOT (" + of(not.operand()) + ")";
            case Criterion.All all ->
                all.conjuncts().stream().map(ConditionText::of).collect(Collectors.joining(" AND "));
            case Criterion.Any any ->
                any.parts().stream().map(ConditionText::of).collect(Collectors.joining(" OR ", "(", ")"));
        };
    }

    /** Values are spelled in one way, since reads with different texts do not share a buffer. */
    static Stream<String> conjuncts(Field field, Selection selection) {
        return Stream.concat(
                Stream.of(selection.included())
                        .filter(entries -> !entries.isEmpty())
                        .map(entries -> anyOf(field, entries)),
                Stream.of(selection.excluded())
                        .filter(entries -> !entries.isEmpty())
                        .map(entries -> "NOT " + anyOf(field, entries)));
    }

    private static String anyOf(Field field, List<Selection.Entry> entries) {
        String name = field.name().id();
        StringJoiner alternatives = new StringJoiner(" OR ", "(", ")");
        List<String> values = new ArrayList<>();
        for (Selection.Entry entry : entries) {
            switch (entry) {
                case Selection.Value value -> values.add(typed(field, value.text()));
                case Selection.Range range -> alternatives.add(range(field, range));
                case Selection.Wildcard wildcard ->
                    alternatives.add(name + " LIKE " + value(FieldType.STRING, wildcard.pattern()));
                case Selection.Not not -> alternatives.add("NOT " + anyOf(field, List.of(not.entry())));
            }
        }
        if (!values.isEmpty()) {
            alternatives.add(name + " IN (" + String.join(", ", values) + ")");
        }
        return alternatives.toString();
    }

    private static String range(Field field, Selection.Range range) {
        StringJoiner bounds = new StringJoiner(" AND ").setEmptyValue("TRUE");
        if (range.from() != null) {
            bounds.add(field.name().id() + " >= " + typed(field, range.from()));
        }
        if (range.to() != null) {
            bounds.add(field.name().id() + " <= " + typed(field, range.to()));
        }
        return bounds.toString();
    }

    private static String typed(Field field, String text) {
        return value(field.type(), Values.parseTyped(field.type(), text));
    }

    /** A routine may ask for a date or time that is none. */
    private static String value(FieldType type, Object value) {
        String text = Literals.isValid(type, value) ? Values.format(type, value) : value.toString();
        return type.isNumber() ? text : "'" + text + "'";
    }

    private static String list(List<? extends Term> terms) {
        return terms.stream().map(ConditionText::of).collect(Collectors.joining(", "));
    }

    private static String symbol(Criterion.Relation relation) {
        return switch (relation) {
            case EQ -> " = ";
            case NE -> " <> ";
            case LT -> " < ";
            case LE -> " <= ";
            case GT -> " > ";
            case GE -> " >= ";
        };
    }
}

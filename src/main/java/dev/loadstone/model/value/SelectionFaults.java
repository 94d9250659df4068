package dev.loadstone.model.value;

import java.util.Optional;
import java.util.stream.Stream;

/** Finds the entries of a readable selection that would pass all rows or none, whatever their author meant. */
final class SelectionFaults {
    private static final String NO_VALUE = "A condition has no value. Fill it in, or remove it";

    private SelectionFaults() {}

    static Optional<String> first(Selection selection, FieldType type) {
        return selection.entries().isEmpty()
                ? Optional.of("There is no condition. Add one, or remove the field")
                : selection.entries().stream()
                        .flatMap(entry -> of(entry, type).stream())
                        .findFirst();
    }

    private static Optional<String> of(Selection.Entry entry, FieldType type) {
        return switch (entry) {
            case Selection.Value ignored -> Optional.empty();
            case Selection.Range range -> of(range, type);
            case Selection.Wildcard wildcard -> ofPattern(wildcard.pattern(), type);
            case Selection.Not not -> of(not.entry(), type);
        };
    }

    private static Optional<String> of(Selection.Range range, FieldType type) {
        String from = range.from();
        String to = range.to();
        if (Stream.of(from, to).allMatch(end -> end == null || end.isBlank())) {
            return Optional.of(NO_VALUE);
        }
        return from != null
                        && to != null
                        && Values.compare(type, Values.parseTyped(type, from), Values.parseTyped(type, to)) > 0
                ? Optional.of("The range from " + InvalidValue.quote(from) + " to " + InvalidValue.quote(to)
                        + " is empty, as it ends before it begins"
                        + (isDigitsAsText(type, from, to) ? ". Text is compared letter by letter" : ""))
                : Optional.empty();
    }

    private static boolean isDigitsAsText(FieldType type, String from, String to) {
        boolean text = (type.kind() == FieldType.Kind.CHAR && !type.alpha()) || type.kind() == FieldType.Kind.STRING;
        return text && Texts.isDigits(from + to) && from.length() < to.length();
    }

    private static Optional<String> ofPattern(String pattern, FieldType type) {
        if (pattern.isEmpty()) {
            return Optional.of(NO_VALUE);
        }
        return type.kind() == FieldType.Kind.DATE && !Selection.matches(pattern.replaceAll("\\d", "0"), "0000-00-00")
                ? Optional.of("The pattern " + InvalidValue.quote(pattern)
                        + " matches no date. Write it for the spelling 2024-01-31, such as 2024-01-*")
                : Optional.empty();
    }
}

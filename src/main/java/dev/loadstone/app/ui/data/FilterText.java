package dev.loadstone.app.ui.data;

import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Selection;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The short way of writing a selection above a grid's column. */
public final class FilterText {
    public static final String HELP =
            "A value, a pattern such as A*, or a range such as 10..20. Put ! first to exclude it, or = to take the text as it is.";

    private FilterText() {}

    /** Throws {@link InvalidValue} if the text names a value that the field cannot have, or an empty range. */
    public static Selection parse(String text, FieldType type) {
        Selection selection =
                Selection.of(text.startsWith("!") ? new Selection.Not(entry(text.substring(1))) : entry(text));
        // It throws for a value of another type, in words that need no more explanation.
        Predicate<Object> unused = selection.matcher(type);
        selection.fault(type).ifPresent(fault -> {
            throw new InvalidValue(text, "is no filter. " + fault);
        });
        return selection;
    }

    private static Selection.Entry entry(String text) {
        int dots = text.indexOf("..");
        if (text.startsWith("=")) {
            return new Selection.Value(text.substring(1));
        }
        if (dots >= 0) {
            return new Selection.Range(end(text.substring(0, dots)), end(text.substring(dots + 2)));
        }
        return text.contains("*") ? new Selection.Wildcard(text) : new Selection.Value(text);
    }

    private static @Nullable String end(String text) {
        return text.isBlank() ? null : text.strip();
    }
}

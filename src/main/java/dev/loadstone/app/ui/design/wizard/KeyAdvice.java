package dev.loadstone.app.ui.design.wizard;

import com.vaadin.flow.component.html.Div;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Says what later loads will do to the stored rows, and offers the fields that could be the key. */
final class KeyAdvice extends Div {
    private final Consumer<List<Name>> useAsKey;
    private List<Object> shown = List.of();

    KeyAdvice(Consumer<List<Name>> useAsKey) {
        this.useAsKey = useAsKey;
    }

    void show(StoreType type, List<Name> key, List<Name> unique) {
        // Leaving a field makes an edit, and the click that left it must still find its button.
        if (shown.equals(List.of(type, key, unique))) {
            return;
        }
        shown = List.of(type, key, unique);
        removeAll();
        if (!key.isEmpty() || unique.isEmpty() || type == StoreType.CUBE) {
            add(new Callout(Tone.NEUTRAL, effect(type, key)));
            return;
        }
        add(new Callout(
                Tone.NEUTRAL,
                effect(type, key) + " No two rows of this file have the same " + list(unique)
                        + ". Make that the key only if a later row with the same value should replace the stored one.",
                Layouts.row(Buttons.small("Use " + list(unique) + " as the key", () -> useAsKey.accept(unique)))));
    }

    private static String effect(StoreType type, List<Name> key) {
        return switch (type) {
            case WRITE_OPTIMIZED, UNION -> "Every row is kept, and later loads add theirs.";
            case STANDARD, MASTER ->
                key.isEmpty()
                        ? "This type needs a key."
                        : "A later row with the same " + list(key) + " replaces the stored one.";
            case CUBE -> key.isEmpty() ? "This type needs a key." : "Rows with the same " + list(key) + " add up.";
        };
    }

    private static String list(List<Name> names) {
        return names.stream().map(Name::toString).collect(Collectors.joining(" and "));
    }
}

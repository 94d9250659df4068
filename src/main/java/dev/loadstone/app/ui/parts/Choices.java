package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.select.Select;
import dev.loadstone.model.value.Name;
import java.util.Collection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Drop-down fields over the model's words and names. */
public final class Choices {
    private Choices() {}

    public static <E extends Enum<E>> Select<E> of(String label, E value, Consumer<E> onChoice) {
        Select<E> select = new Select<>();
        select.setLabel(label);
        select.setItems(value.getDeclaringClass().getEnumConstants());
        select.setItemLabelGenerator(Formats::word);
        select.setValue(value);
        select.addValueChangeListener(change -> onChoice.accept(change.getValue()));
        return select;
    }

    /** A required name. The value is shown even if it is not among the names, as it may be in a draft. */
    public static ComboBox<Name> ofNames(
            String label, Collection<Name> names, @Nullable Name value, Consumer<Name> onChoice) {
        ComboBox<Name> box = new ComboBox<>(label, names);
        box.setValue(value);
        box.addValueChangeListener(change -> {
            if (change.isFromClient() && change.getValue() == null) {
                box.setValue(change.getOldValue());
            } else if (change.isFromClient()) {
                onChoice.accept(change.getValue());
            }
        });
        return box;
    }

    /** Offers names to add, and is empty again after each choice. */
    public static ComboBox<Name> adding(String prompt, Collection<Name> names, Consumer<Name> onChoice) {
        ComboBox<Name> box = new ComboBox<>("", names);
        box.setPlaceholder(prompt);
        box.setAriaLabel(prompt);
        box.addValueChangeListener(change -> {
            if (change.getValue() != null) {
                box.clear();
                onChoice.accept(change.getValue());
            }
        });
        return box;
    }
}

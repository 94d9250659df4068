package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.value.Field;
import dev.loadstone.service.load.errors.StackRow;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One field of the rows that are being corrected. It tells whether the user means to change it. */
final class CorrectionField extends Div {
    private final String id;
    private final TextField input;

    /** Where the rows differ, an empty input means "unchanged", so emptying the field takes a tick. */
    private final Checkbox emptied = new Checkbox("Empty it");

    /** The text that all rows have; null if they differ, or if one has no value. */
    private @Nullable String shared;

    CorrectionField(Field field, Runnable onChange) {
        id = field.name().id();
        input = new TextField(field.name().toString());
        input.setSuffixComponent(Layouts.muted(field.type().toString()));
        input.setValueChangeMode(ValueChangeMode.EAGER);
        input.setWidthFull();
        input.addValueChangeListener(change -> onChange.run());
        emptied.setAriaLabel("Empty " + field.name());
        emptied.addValueChangeListener(change -> {
            input.setEnabled(!change.getValue());
            onChange.run();
        });
        add(input, emptied);
    }

    String id() {
        return id;
    }

    /** Takes the rows' values, but keeps what the user has typed. */
    void show(List<StackRow> rows) {
        Optional<String> typed = change();
        List<Optional<String>> values =
                rows.stream().map(this::valueIn).distinct().toList();
        shared = values.size() == 1 ? values.getFirst().orElse(null) : null;
        input.setPlaceholder(shared != null ? "" : values.size() == 1 ? "No value" : "Various");
        input.setValue(typed.orElse(Objects.requireNonNullElse(shared, "")));
        emptied.setVisible(shared == null);
        emptied.setValue(shared == null && typed.filter(String::isEmpty).isPresent());
    }

    Optional<String> valueIn(StackRow row) {
        return Optional.ofNullable(row.entry().row().get(id));
    }

    /** The text that all rows are to get; empty if they keep theirs. */
    Optional<String> change() {
        String typed = input.getValue();
        if (shared != null) {
            return typed.equals(shared) ? Optional.empty() : Optional.of(typed);
        }
        return emptied.getValue() ? Optional.of("") : Optional.of(typed).filter(text -> !text.isBlank());
    }
}

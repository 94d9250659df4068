package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.loadstone.app.ui.data.FilterText;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Values of source fields, each in the short way of writing a selection. */
final class KeyField extends Div {
    private final List<Field> fields;
    private final Runnable onEnter;
    private final Map<ComboBox<Name>, TextField> pairs = new LinkedHashMap<>();
    private final Button more = Buttons.icon(VaadinIcon.PLUS, "Add a field", () -> addPair("", null, ""));

    KeyField(String label, List<Field> fields, Map<Name, String> given, Runnable onEnter) {
        this.fields = fields;
        this.onEnter = onEnter;
        addClassNames("row", "fields");
        add(more);
        given.forEach((field, text) -> addPair(pairs.isEmpty() ? label : "", field, text));
        if (pairs.isEmpty()) {
            addPair(label, fields.get(0).name(), "");
        }
    }

    private void addPair(String label, @Nullable Name chosen, String text) {
        ComboBox<Name> field = new ComboBox<>(label, Field.names(fields));
        field.setValue(chosen);
        field.setWidth("9rem");
        field.setPlaceholder("Field");
        TextField value = new TextField();
        value.setValue(text);
        value.setWidth("9rem");
        value.setPlaceholder("Any value");
        value.setAriaLabel("Value");
        value.setTooltipText(FilterText.HELP);
        value.setClearButtonVisible(true);
        value.setValueChangeMode(ValueChangeMode.EAGER);
        value.addKeyPressListener(Key.ENTER, press -> onEnter.run());
        pairs.put(field, value);
        addComponentAtIndex(indexOf(more), Layouts.fields(field, value));
    }

    /** Of the fields that have a value. */
    Map<Name, String> texts() {
        Map<Name, String> texts = new LinkedHashMap<>();
        pairs.forEach((field, value) -> {
            if (field.getValue() != null && !value.getValue().isBlank()) {
                texts.put(field.getValue(), value.getValue().strip());
            }
        });
        return texts;
    }

    Map<Name, Selection> selections() {
        return parse(fields, texts());
    }

    static Map<Name, Selection> parse(List<Field> fields, Map<Name, String> texts) {
        Map<Name, Selection> selections = new LinkedHashMap<>();
        texts.forEach((name, text) -> {
            try {
                selections.put(
                        name,
                        FilterText.parse(
                                text, Field.find(fields, name).orElseThrow().type()));
            } catch (InvalidValue invalid) {
                throw new Refusal(name + ": " + invalid.getMessage() + ".");
            }
        });
        return selections;
    }
}

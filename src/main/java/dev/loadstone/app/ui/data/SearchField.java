package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;

/** A field that searches as the user types. */
final class SearchField extends TextField {
    SearchField(String label, Runnable onChange) {
        setAriaLabel(label);
        setPlaceholder(label);
        setPrefixComponent(VaadinIcon.SEARCH.create());
        setClearButtonVisible(true);
        setValueChangeMode(ValueChangeMode.LAZY);
        setWidth("22rem");
        addValueChangeListener(change -> onChange.run());
    }
}

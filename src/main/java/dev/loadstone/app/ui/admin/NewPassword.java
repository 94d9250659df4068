package dev.loadstone.app.ui.admin;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.platform.security.Users;

/** A password that is typed twice. */
final class NewPassword extends Div {
    private final PasswordField first;
    private final PasswordField second = new PasswordField("Repeat it");

    NewPassword(String label) {
        first = new PasswordField(label);
        first.setHelperText("At least " + Users.SHORTEST_PASSWORD + " characters");
        first.setAutocomplete(Autocomplete.NEW_PASSWORD);
        second.setAutocomplete(Autocomplete.NEW_PASSWORD);
        add(Layouts.stack(first, second));
    }

    String confirmed() {
        if (!first.getValue().equals(second.getValue())) {
            throw new Refusal("The two passwords differ");
        }
        return first.getValue();
    }
}

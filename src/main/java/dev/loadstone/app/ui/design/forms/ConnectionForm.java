package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.design.FormContext;
import dev.loadstone.app.ui.design.ObjectForm;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ConnectionPasswords;
import dev.loadstone.service.catalog.SourceExplorer;
import java.util.List;
import java.util.Objects;

/** A connection, its password, and a test of both. */
final class ConnectionForm implements ObjectForm {
    private final FormContext<ConnectionDefinition> editing;
    private final ConnectionPasswords passwords;
    private final Inputs inputs;
    private final Div page;
    private final Div typedPassword = Layouts.row();
    private final Div outcome = new Div();
    private String url;
    private String user;
    private String variable;

    ConnectionForm(
            FormContext<ConnectionDefinition> editing,
            ConnectionPasswords passwords,
            SourceExplorer explorer,
            Background background) {
        this.editing = editing;
        this.passwords = passwords;
        ConnectionDefinition connection = editing.definition();
        url = connection.url();
        user = connection.user();
        variable = Objects.toString(connection.passwordVariable(), "");
        inputs = new Inputs(editing.isReadOnly(), this::publish);

        TextField address = inputs.text("JDBC URL", url, typed -> url = typed.strip());
        address.setPlaceholder("jdbc:postgresql://host:5432/database");
        address.setHelperText(
                "PostgreSQL is built in. Put other drivers into the folder drivers of the server's home.");
        address.addClassName("wide");
        TextField environment = inputs.text("Environment variable", variable, typed -> variable = typed.strip());
        environment.setHelperText("If named, the server takes the password from it, and not the stored one.");
        environment.addClassName("wide");
        page = FormPages.page(
                new Panel(
                        "Database",
                        "Loadstone only reads it.",
                        Inputs.grid(
                                inputs.at(Place.of("url"), address),
                                inputs.text("User", user, typed -> user = typed.strip()))),
                new Panel(
                        "Password",
                        "It is never shown, exported or kept in the history.",
                        typedPassword,
                        Inputs.grid(inputs.at(Place.of("password-env"), environment))),
                Layouts.row(Buttons.plain("Test connection", () -> test(explorer, background))),
                outcome);
        showPassword();
    }

    private Name name() {
        return editing.definition().name();
    }

    private void showPassword() {
        typedPassword.removeAll();
        if (passwords.isSet(name())) {
            typedPassword.add(
                    new StatusBadge(Tone.POSITIVE, VaadinIcon.LOCK, "Stored encrypted"),
                    Buttons.small("Replace password", this::askForPassword),
                    Buttons.small("Remove password", this::askToRemove));
        } else {
            typedPassword.add(
                    new StatusBadge(Tone.NEUTRAL, "None stored"),
                    Buttons.small("Type a password", this::askForPassword));
        }
    }

    private void askForPassword() {
        PasswordField password = new PasswordField("Password");
        password.setAutocomplete(Autocomplete.NEW_PASSWORD);
        password.setAutofocus(true);
        new Confirmation("Password of " + name(), "Store", () -> {
                    if (password.isEmpty()) {
                        throw new Refusal("Type the password.");
                    }
                    passwords.set(name(), password.getValue());
                    showPassword();
                })
                .text("It counts at once, without an activation.")
                .content(password)
                .open();
    }

    private void askToRemove() {
        new Confirmation("Remove the password of " + name() + "?", "Remove", () -> {
                    passwords.remove(name());
                    showPassword();
                })
                .text("Loads that need it will fail until another is given.")
                .destructive()
                .open();
    }

    private void test(SourceExplorer explorer, Background background) {
        ConnectionDefinition connection = editing.definition();
        showOutcome(Tone.NEUTRAL, "Connecting…");
        background.run(
                () -> explorer.test(connection),
                product -> showOutcome(Tone.POSITIVE, "Connected to " + product + "."),
                failure -> showOutcome(Tone.NEGATIVE, failure.message()));
    }

    private void showOutcome(Tone tone, String text) {
        outcome.removeAll();
        outcome.add(new Callout(tone, text));
    }

    private void publish() {
        outcome.removeAll();
        editing.change(new ConnectionDefinition(
                name(), editing.definition().description(), url, user, variable.isEmpty() ? null : variable));
    }

    @Override
    public Component component() {
        return page;
    }

    @Override
    public void showProblems(List<Problem> problems) {
        inputs.showProblems(problems);
    }

    @Override
    public void goTo(Place where, int line) {
        inputs.focus(where);
    }
}

package dev.loadstone.app.ui.admin;

import com.vaadin.flow.component.checkbox.CheckboxGroup;
import com.vaadin.flow.component.checkbox.CheckboxGroupVariant;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.service.alert.Alert;
import dev.loadstone.service.alert.AlertDestination;
import dev.loadstone.service.alert.Alerts;
import dev.loadstone.service.alert.MailServer;
import java.util.List;
import java.util.Set;

/** The dialogs that change where alerts go. */
record AlertDialogs(Alerts alerts, Runnable changed) {
    private static final List<Alert.Kind> KINDS =
            List.of(Alert.Kind.RED, Alert.Kind.MISSED_DEADLINE, Alert.Kind.NO_ROWS);
    private static final MailServer PROPOSED = new MailServer("", 587, MailServer.Encryption.STARTTLS, "", "");

    static String caption(Alert.Kind kind) {
        return switch (kind) {
            case RED -> "Red";
            case MISSED_DEADLINE -> "Missed deadline";
            case NO_ROWS -> "Unusually no rows";
            case TEST -> "Test";
        };
    }

    static String caption(MailServer.Encryption encryption) {
        return encryption == MailServer.Encryption.NONE ? "No encryption" : encryption.name();
    }

    void addWebhook() {
        TextField name = webhookName("");
        TextField url = new TextField("URL");
        url.setHelperText("It gets a POST with JSON. Only its host is shown afterwards.");
        CheckboxGroup<Alert.Kind> kinds = kinds();
        confirmation(
                        "Add a webhook",
                        "Add",
                        () -> alerts.addWebhook(name.getValue(), url.getValue().strip(), kinds.getValue()))
                .content(name, url, kinds)
                .open();
    }

    void addMail() {
        TextField address = new TextField("Mail address");
        address.setAutofocus(true);
        CheckboxGroup<Alert.Kind> kinds = kinds();
        confirmation(
                        "Add a mail address",
                        "Add",
                        () -> alerts.addMail(address.getValue().strip(), kinds.getValue()))
                .content(address, kinds)
                .open();
    }

    void rename(AlertDestination webhook) {
        TextField name = webhookName(webhook.name());
        confirmation("Rename " + webhook.label(), "Rename", () -> alerts.renameWebhook(webhook.id(), name.getValue()))
                .content(name)
                .open();
    }

    private static TextField webhookName(String value) {
        TextField name = new TextField("Name", value, "Such as: Support channel");
        name.setAutofocus(true);
        return name;
    }

    private static CheckboxGroup<Alert.Kind> kinds() {
        CheckboxGroup<Alert.Kind> kinds = new CheckboxGroup<>("Alert on", KINDS);
        kinds.addThemeVariants(CheckboxGroupVariant.LUMO_VERTICAL);
        kinds.setItemLabelGenerator(AlertDialogs::caption);
        kinds.setValue(Set.copyOf(KINDS));
        return kinds;
    }

    void remove(AlertDestination destination) {
        confirmation("Remove " + destination.label() + "?", "Remove", () -> alerts.remove(destination.id()))
                .text("Alerts that still wait for it are dropped.")
                .destructive()
                .open();
    }

    void setMailServer() {
        MailServer old = alerts.mailServer().orElse(PROPOSED);
        TextField host = new TextField("Host", old.host(), "");
        IntegerField port = new IntegerField("Port");
        port.setValue(old.port());
        Select<MailServer.Encryption> encryption = new Select<>();
        encryption.setLabel("Encryption");
        encryption.setItems(MailServer.Encryption.values());
        encryption.setItemLabelGenerator(AlertDialogs::caption);
        encryption.setValue(old.encryption());
        TextField sender = new TextField("Sender's address", old.sender(), "");
        TextField login = new TextField("User", old.login(), "None");
        PasswordField password = new PasswordField("Password");
        password.setAutocomplete(Autocomplete.NEW_PASSWORD);
        password.setHelperText("Stored encrypted. Type it with every change.");
        confirmation(
                        "Set the mail server",
                        "Save",
                        () -> alerts.setMailServer(
                                new MailServer(
                                        host.getValue().strip(),
                                        port.getOptionalValue().orElse(0),
                                        encryption.getValue(),
                                        sender.getValue().strip(),
                                        login.getValue().strip()),
                                password.getValue()))
                .content(host, port, encryption, sender, login, password)
                .open();
    }

    private Confirmation confirmation(String title, String verb, Runnable change) {
        return new Confirmation(title, verb, () -> {
            change.run();
            changed.run();
        });
    }
}

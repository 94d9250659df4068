package dev.loadstone.app.ui.admin;

import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.ApiTokens;
import dev.loadstone.platform.security.User;
import dev.loadstone.platform.security.Users;
import jakarta.annotation.security.PermitAll;

/** What every user manages alone: the password, and the tokens that scripts sign in with. */
@Route(value = "account", layout = MainLayout.class)
@PageTitle("Your account · Loadstone")
@PermitAll
@NavigationEntry(
        section = NavigationEntry.Section.ADMINISTRATION,
        label = "Your account",
        icon = VaadinIcon.KEY,
        order = 90)
public class AccountView extends Screen {

    public AccountView(Users users, ApiTokens tokens) {
        User user = users.current();
        add(
                new PageHeader(
                                "Your account",
                                "You are " + user.name() + ", with the role " + Words.of(user.role()) + ".")
                        .actions(Buttons.plain("Change password", () -> changePassword(users))),
                Layouts.fill(new TokenPanel(tokens)));
    }

    private static void changePassword(Users users) {
        PasswordField current = new PasswordField("Current password");
        current.setAutocomplete(Autocomplete.CURRENT_PASSWORD);
        current.setAutofocus(true);
        NewPassword password = new NewPassword("New password");
        new Confirmation(
                        "Change your password",
                        "Change",
                        () -> users.changeOwnPassword(current.getValue(), password.confirmed()))
                .content(current, password)
                .text("You are signed out everywhere, and sign in with the new one. Your API tokens stay valid.")
                .open();
    }
}

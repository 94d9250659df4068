package dev.loadstone.app.ui.admin;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouterLink;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.platform.security.User;
import dev.loadstone.platform.security.Users;
import jakarta.annotation.security.RolesAllowed;

@Route(value = "users", layout = MainLayout.class)
@PageTitle("Users · Loadstone")
@RolesAllowed("ADMIN")
@NavigationEntry(section = NavigationEntry.Section.ADMINISTRATION, label = "Users", icon = VaadinIcon.USERS, order = 10)
public class UsersView extends Screen {
    private final transient Users users;
    private final Grid<User> grid = new Grid<>();

    public UsersView(Users users) {
        this.users = users;
        GridColumns.text(grid, "Name", User::name);
        GridColumns.component(grid, "Role", user -> RoleChoice.describe(user.role()))
                .setFlexGrow(3);
        GridColumns.time(grid, "Added", User::createdAt);
        GridColumns.actions(grid, 19, this::actions);
        add(
                new PageHeader("Users", "Each role includes those before it: viewer, support, modeler, admin.")
                        .actions(Buttons.primary("Add user", this::addUser)),
                Layouts.fill(grid));
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        refresh();
    }

    private Div actions(User user) {
        // Either change would end this very session.
        if (user.name().equals(CurrentUser.name())) {
            return Layouts.row(Layouts.muted("This is you."), new RouterLink("Your account", AccountView.class));
        }
        return Layouts.row(
                Buttons.small("Change role", () -> changeRole(user)),
                Buttons.small("Set password", () -> setPassword(user)),
                Buttons.icon(VaadinIcon.TRASH, "Delete " + user.name(), () -> delete(user)));
    }

    private void addUser() {
        TextField name = new TextField("Name");
        name.setAutocomplete(Autocomplete.OFF);
        name.setAutofocus(true);
        NewPassword password = new NewPassword("Password");
        RoleChoice role = new RoleChoice(Role.VIEWER);
        confirmation("Add a user", "Add", () -> users.create(name.getValue(), password.confirmed(), role.getValue()))
                .content(name, password, role)
                .open();
    }

    private void changeRole(User user) {
        RoleChoice role = new RoleChoice(user.role());
        confirmation(
                        "Change the role of " + user.name(),
                        "Change",
                        () -> users.change(user.name(), role.getValue(), null))
                .content(role)
                .text("The user is signed out. The user's API tokens get the new role.")
                .open();
    }

    private void setPassword(User user) {
        NewPassword password = new NewPassword("New password");
        confirmation("Set the password of " + user.name(), "Set", () -> {
                    users.change(user.name(), null, password.confirmed());
                    Notices.success("The password of " + user.name() + " is set.");
                })
                .content(password)
                .text("The user is signed out. The user's API tokens stay valid.")
                .open();
    }

    private void delete(User user) {
        confirmation("Delete " + user.name() + "?", "Delete", () -> users.delete(user.name()))
                .text("The user's sessions and API tokens end at once. Requests and versions keep the name.")
                .destructive()
                .open();
    }

    private Confirmation confirmation(String title, String verb, Runnable change) {
        return new Confirmation(title, verb, () -> {
            change.run();
            refresh();
        });
    }

    private void refresh() {
        grid.setItems(users.list());
    }
}

package dev.loadstone.app.ui.admin;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.platform.security.Role;
import dev.loadstone.platform.security.Users;
import dev.loadstone.testing.ScreenTest;
import dev.loadstone.testing.TestApi;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class UsersViewTest extends ScreenTest {
    private final String name = unique("user").toLowerCase(Locale.ROOT);

    @Autowired
    private Users users;

    @Test
    void anAddedUserIsListedAndCanSignIn() {
        open("users");
        click("Add user");
        _setValue(_get(TextField.class, field -> field.withLabel("Name")), name);
        type("Password", PASSWORD);
        type("Repeat it", "something else");
        _setValue(_get(RoleChoice.class), Role.SUPPORT);
        click("Add");
        assertThat(text()).contains("The two passwords differ");
        assertThat(row(name)).isNegative();

        type("Repeat it", PASSWORD);
        click("Add");

        assertThat(column(grid(), "Role").get(row(name))).startsWith("Support");
        anonymousApi().signedIn(name, PASSWORD).get("/me").expect(200);
    }

    @Test
    void aUsersRoleAndPasswordAreChangedAndTheUserDeleted() {
        users.create(name, PASSWORD, Role.VIEWER);
        TestApi user = anonymousApi().signedIn(name, "a new password");
        signInAs(Role.ADMIN);
        open("users");

        click(cell(grid(), row(name), "actions"), "Change role");
        _setValue(_get(RoleChoice.class), Role.MODELER);
        click("Change");
        click(cell(grid(), row(name), "actions"), "Set password");
        type("New password", "a new password");
        type("Repeat it", "a new password");
        click("Set");
        assertThat(user.get("/me").expect(200).text()).contains("modeler");

        click(cell(grid(), row(name), "actions"), "Delete " + name);
        click("Delete");
        assertThat(row(name)).isNegative();
        user.get("/me").expect(401);
    }

    @Test
    void adminsAreNotOfferedToLockThemselvesOut() {
        open("users");

        assertThat(buttons(cell(grid(), row("admin"), "actions"))).isEmpty();
    }

    private static void type(String label, String password) {
        _setValue(_get(PasswordField.class, field -> field.withLabel(label)), password);
    }

    private static int row(String user) {
        return column(grid(), "Name").indexOf(user);
    }

    private static Grid<?> grid() {
        return _get(Grid.class);
    }
}

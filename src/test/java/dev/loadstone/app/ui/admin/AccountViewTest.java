package dev.loadstone.app.ui.admin;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.platform.security.Users;
import dev.loadstone.testing.ScreenTest;
import dev.loadstone.testing.TestApi;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class AccountViewTest extends ScreenTest {
    private final String name = unique("user").toLowerCase(Locale.ROOT);

    @BeforeEach
    void openOwnAccount(@Autowired Users users) {
        users.create(name, PASSWORD, Role.VIEWER);
        closeBrowser();
        actAs(name, Role.VIEWER);
        openBrowser();
        open("account");
    }

    @Test
    void aTokenIsShownOnceAndWorksUntilItIsRevoked() {
        Grid<?> grid = _get(Grid.class);
        click("Issue token");
        click("Issue");
        assertThat(text()).contains("A token needs a label");

        _setValue(_get(TextField.class, field -> field.withLabel("Label")), "<b>nightly</b>");
        click("Issue");
        String token = _get(TextField.class, field -> field.withLabel("Token")).getValue();
        click("Done");
        TestApi script = anonymousApi().with("Authorization", "Bearer " + token);
        assertThat(script.get("/me").expect(200).text()).contains(name);
        assertThat(column(grid, "Label")).containsExactly("<b>nightly</b>");

        click(cell(grid, 0, "actions"), "Revoke");
        click("Revoke");
        assertThat(column(grid, "Label")).isEmpty();
        script.get("/me").expect(401);
    }

    @Test
    void anAdminsDeletionEmptiesThatUsersPageOnly(@Autowired Users users) {
        String other = name + "x";
        CurrentUser.runAsSystem(() -> users.create(other, PASSWORD, Role.VIEWER));

        api(Role.ADMIN).delete("/users/" + other);
        assertThat(text()).contains("You are " + name);

        api(Role.ADMIN).delete("/users/" + name);
        eventually(() -> assertThat(text()).isBlank());
    }

    @Test
    void aNewPasswordNeedsTheCurrentOne() {
        click("Change password");
        Map.of("Current password", "a guess", "New password", "a new password", "Repeat it", "a new password")
                .forEach(
                        (label, value) -> _setValue(_get(PasswordField.class, field -> field.withLabel(label)), value));
        click("Change");

        assertThat(text()).contains("The current password is wrong");
        anonymousApi().signedIn(name, PASSWORD).get("/me").expect(200);
    }
}

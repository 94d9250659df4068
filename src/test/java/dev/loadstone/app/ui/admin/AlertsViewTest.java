package dev.loadstone.app.ui.admin;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.service.alert.Alerts;
import dev.loadstone.testing.ScreenTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class AlertsViewTest extends ScreenTest {
    @AfterEach
    void removeDestinations(@Autowired Alerts alerts) {
        alerts.destinations().forEach(destination -> alerts.remove(destination.id()));
    }

    private static void type(String label, String text) {
        _setValue(_get(TextField.class, field -> field.withLabel(label)), text);
    }

    @Test
    void aWebhookGoesByItsNameAndNeverShowsItsPath() {
        open("alerts");
        Grid<?> destinations = _find(Grid.class).getFirst();

        click("Add webhook");
        type("Name", "Support");
        type("URL", baseUrl() + "/secret");
        click("Add");
        assertThat(column(destinations, "To")).containsExactly("Support (" + baseUrl() + "/…)");

        click(cell(destinations, 0, "actions"), "Rename");
        type("Name", "Finance");
        click("Rename");
        assertThat(column(destinations, "To")).containsExactly("Finance (" + baseUrl() + "/…)");
    }
}

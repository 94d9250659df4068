package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import dev.loadstone.app.demo.Demo;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Installs and runs the demo. Both take some seconds, during which the button says what is happening. */
final class DemoButtons {
    private DemoButtons() {}

    static Button install(Demo demo, Background background) {
        Button button = slow("Install the demo", "Installing…", background, () -> {
            demo.install();
            return ui -> ui.refreshCurrentRoute(false);
        });
        button.setVisible(CurrentUser.has(Role.MODELER));
        return button;
    }

    static Button run(Demo demo, Background background) {
        Button button = slow("Run the demo", "Loading master data…", background, () -> {
            long sales = demo.runLoads().id();
            return ui -> ui.navigate(MonitorPaths.request(sales));
        });
        button.addThemeVariants(ButtonVariant.LUMO_PRIMARY);
        button.setVisible(demo.isInstalled());
        return button;
    }

    /** The work returns where to take the user, which happens only if the user is still on the button's page. */
    private static Button slow(String text, String busyText, Background background, Supplier<Consumer<UI>> work) {
        Button button = new Button(text);
        button.setDisableOnClick(true);
        button.addClickListener(click -> {
            button.setText(busyText);
            background.run(work, next -> button.getUI().ifPresent(next), failure -> {
                button.setText(text);
                button.setEnabled(true);
                Notices.failure(failure.message());
            });
        });
        return button;
    }
}

package dev.loadstone.app.ui;

import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.page.AppShellConfigurator;
import com.vaadin.flow.component.page.Inline;
import com.vaadin.flow.component.page.Push;
import com.vaadin.flow.server.AppShellSettings;
import com.vaadin.flow.theme.lumo.Lumo;

/** The page that holds every screen. */
@Push
@StyleSheet(Lumo.STYLESHEET)
public class AppShell implements AppShellConfigurator {
    @Override
    public void configurePage(AppShellSettings settings) {
        settings.setPageTitle("Loadstone");
        settings.addFavIcon("icon", "assets/logo.svg", "any");
        settings.addLink("stylesheet", "assets/theme.css");
        // In the head, so that a dark page does not flash white first.
        addScript(settings, "color-scheme");
        addScript(settings, "double-clicks");
    }

    private static void addScript(AppShellSettings settings, String name) {
        settings.addInlineWithContents(
                "<script type=\"module\" src=\"assets/" + name + ".js\"></script>", Inline.Wrapping.NONE);
    }
}

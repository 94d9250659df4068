package dev.loadstone.app.ui;

import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.sidenav.SideNav;
import com.vaadin.flow.component.sidenav.SideNavItem;
import com.vaadin.flow.router.RouterLayout;
import com.vaadin.flow.spring.security.AuthenticationContext;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.ServerPulse;
import dev.loadstone.platform.security.CurrentUser;
import jakarta.annotation.security.PermitAll;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;

/** The side bar and, next to it, the current screen. */
@PermitAll
public class MainLayout extends Div implements RouterLayout {
    private final Main content = new Main();

    public MainLayout(AuthenticationContext authentication, OpenPages pages, ServerPulse pulse) {
        pages.register(this);
        Div sidebar = new Div(new Brand(), navigation(), account(authentication));
        sidebar.addClassName("sidebar");
        addClassName("shell");
        add(sidebar, content, new LiveGuard(pulse));
    }

    @Override
    public void showRouterLayoutContent(HasElement screen) {
        content.getElement().appendChild(screen.getElement());
    }

    private static Div navigation() {
        Div navigation = new Div();
        navigation.addClassName("navigation");
        Map<NavigationEntry.Section, SideNav> sections = new EnumMap<>(NavigationEntry.Section.class);
        for (Navigation.Destination destination : Navigation.destinations()) {
            NavigationEntry entry = destination.entry();
            SideNavItem item = new SideNavItem(
                    entry.label(), destination.view(), entry.icon().create());
            item.setPathAliases(Set.of(entry.alsoAt()));
            item.setMatchNested(true);
            sections.computeIfAbsent(entry.section(), section -> new SideNav(Formats.word(section)))
                    .addItem(item);
        }
        sections.values().forEach(navigation::add);
        return navigation;
    }

    private Div account(AuthenticationContext authentication) {
        Div account = new Div(
                new Caption(new Anchor("account", CurrentUser.name()), Formats.word(CurrentUser.role())),
                Buttons.icon(VaadinIcon.ADJUST, "Switch between light and dark", this::toggleColorScheme),
                Buttons.icon(VaadinIcon.SIGN_OUT, "Sign out", authentication::logout));
        account.addClassName("account");
        return account;
    }

    private void toggleColorScheme() {
        getElement().executeJs("window.dispatchEvent(new Event('toggle-color-scheme'))");
    }
}

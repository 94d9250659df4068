package dev.loadstone.app.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.router.RouteConfiguration;
import com.vaadin.flow.router.RouteData;
import com.vaadin.flow.server.auth.AccessAnnotationChecker;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import java.util.Comparator;
import java.util.List;

/** The views that are listed for the current user. */
final class Navigation {
    private static final AccessAnnotationChecker ACCESS = new AccessAnnotationChecker();

    private Navigation() {}

    record Destination(Class<? extends Component> view, NavigationEntry entry) {}

    static List<Destination> destinations() {
        return RouteConfiguration.forSessionScope().getAvailableRoutes().stream()
                .map(RouteData::getNavigationTarget)
                .filter(view -> view.isAnnotationPresent(NavigationEntry.class))
                .filter(view -> ACCESS.hasAccess(view, CurrentUser::name, role -> CurrentUser.has(Role.valueOf(role))))
                .map(view -> new Destination(view, view.getAnnotation(NavigationEntry.class)))
                .sorted(Comparator.comparing(
                                (Destination destination) -> destination.entry().section())
                        .thenComparingInt(destination -> destination.entry().order()))
                .toList();
    }
}

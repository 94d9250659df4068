package dev.loadstone.testing;

import static com.github.mvysny.kaributesting.v10.LocatorJ._click;
import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.fakeservlet.FakeRequest;
import com.github.mvysny.kaributesting.v10.GridKt;
import com.github.mvysny.kaributesting.v10.MockVaadin;
import com.github.mvysny.kaributesting.v10.Routes;
import com.github.mvysny.kaributesting.v10.spring.MockSpringServlet;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.data.renderer.ComponentRenderer;
import com.vaadin.flow.dom.Element;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.server.ErrorEvent;
import com.vaadin.flow.server.VaadinSession;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;
import org.springframework.security.core.context.SecurityContextHolder;

/** Drives the real screens and services without a browser. Karibu's {@code LocatorJ} finds and uses components. */
public abstract class ScreenTest extends ApplicationTest {
    private static final Routes ROUTES = new Routes().autoDiscoverViews("dev.loadstone.app.ui");
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    @Autowired
    private ApplicationContext context;

    @BeforeEach
    protected final void openBrowser() {
        MockVaadin.INSTANCE.setMockRequestFactory(session -> {
            FakeRequest request = new FakeRequest(session);
            request.setUserPrincipalInt(SecurityContextHolder.getContext().getAuthentication());
            request.setUserInRole((user, role) -> CurrentUser.has(Role.valueOf(role)));
            return request;
        });
        MockVaadin.setup(UI::new, new MockSpringServlet(ROUTES, context, UI::new));
    }

    @AfterEach
    protected final void closeBrowser() {
        MockVaadin.tearDown();
    }

    /** Starts a new session. */
    protected final void signInAs(Role role) {
        closeBrowser();
        actAs(role);
        openBrowser();
    }

    protected static void open(String path) {
        Location location = new Location(path);
        if (path.equals(currentPath())) {
            UI.getCurrent().refreshCurrentRoute(false);
        } else {
            UI.getCurrent().navigate(location.getPath(), location.getQueryParameters());
        }
        MockVaadin.clientRoundtrip(false);
    }

    protected static String currentPath() {
        return UI.getCurrent().getInternals().getActiveViewLocation().getPathWithQueryParameters();
    }

    /** Clicks the last button with this text or label, which is the dialog's if one is open. */
    protected static void click(String label) {
        click(UI.getCurrent(), label);
    }

    protected static void click(Component within, String label) {
        List<Button> buttons = _find(within, Button.class).stream()
                .filter(button -> label(button).equals(label))
                .toList();
        assertThat(buttons).as("buttons '%s' among %s", label, buttons(within)).isNotEmpty();
        try {
            _click(buttons.get(buttons.size() - 1));
        } catch (Refusal | Conflict | NotFound | InvalidValue refused) {
            VaadinSession.getCurrent().getErrorHandler().error(new ErrorEvent(refused));
        }
        MockVaadin.clientRoundtrip(false);
    }

    protected static List<String> buttons(Component within) {
        return _find(within, Button.class).stream().map(ScreenTest::label).toList();
    }

    private static String label(Button button) {
        return button.getText().isEmpty() ? button.getAriaLabel().orElse("") : button.getText();
    }

    /** All visible text, with that of dialogs and notices but not of grids, separated by blanks. */
    protected static String text() {
        MockVaadin.clientRoundtrip(false);
        return UI.getCurrent().getChildren().map(ScreenTest::text).collect(Collectors.joining(" "));
    }

    protected static String text(Component component) {
        return texts(component.getElement()).collect(Collectors.joining(" "));
    }

    private static Stream<String> texts(Element element) {
        if (element.isTextNode()) {
            return Stream.of(element.getText()).filter(text -> !text.isEmpty());
        }
        return element.isVisible() ? element.getChildren().flatMap(ScreenTest::texts) : Stream.empty();
    }

    /** The texts of a grid's column, found by its key. */
    protected static <T> List<String> column(Grid<T> grid, String key) {
        return IntStream.range(0, GridKt._size(grid))
                .mapToObj(row -> grid.getColumnByKey(key).getRenderer() instanceof ComponentRenderer
                        ? text(cell(grid, row, key))
                        : GridKt._getFormatted(grid, row, key))
                .toList();
    }

    protected static <T> Component cell(Grid<T> grid, int row, String key) {
        return GridKt._getCellComponent(grid, row, key);
    }

    /** Lets pushed updates in until the assertions hold. */
    protected static void eventually(Runnable assertions) {
        Awaitility.await().pollInSameThread().atMost(PATIENCE).untilAsserted(() -> {
            MockVaadin.clientRoundtrip(false);
            assertions.run();
        });
    }
}

package dev.loadstone.testing;

import dev.loadstone.app.server.ServerApplication;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.test.context.ContextConfiguration;

/**
 * The base of every test that needs Spring. All share one running application and its database, so a test gives its
 * objects {@link #unique} names, and adds no properties or mock beans, which would start a second one. The users
 * viewer, support, modeler and admin exist, and the test's own thread acts as admin.
 */
// Named in @SpringBootTest, the classes would count once per superclass, and so start an application for each depth.
@ContextConfiguration(classes = {ServerApplication.class, TestBeans.class})
@SpringBootTest(
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {"loadstone.bcrypt-cost=4", "server.address=127.0.0.1"})
public abstract class ApplicationTest {
    public static final String PASSWORD = "test-password";
    private static final AtomicInteger NAMES = new AtomicInteger();

    @LocalServerPort
    private int port;

    @Autowired
    private TestBeans.TestDatabaseHolder holder;

    @BeforeEach
    protected final void actAsAdmin() {
        actAs(Role.ADMIN);
    }

    @AfterEach
    protected final void actAsNobody() {
        SecurityContextHolder.clearContext();
    }

    /** For the rest of the test. */
    protected static void actAs(Role role) {
        actAs(Words.of(role), role);
    }

    protected static void actAs(String user, Role role) {
        SecurityContextHolder.setContext(new SecurityContextImpl(CurrentUser.identity(user, role)));
    }

    protected static <T> T callAs(Role role, Supplier<T> work) {
        return CurrentUser.callAs(Words.of(role), role, work);
    }

    protected static void runAs(Role role, Runnable work) {
        CurrentUser.runAs(Words.of(role), role, work);
    }

    /** The name with a prefix that no other test has: {@code T12_SALES}. */
    protected static String unique(String name) {
        return "T" + NAMES.incrementAndGet() + "_" + name;
    }

    public final String baseUrl() {
        return "http://127.0.0.1:" + port;
    }

    protected final TestApi api(Role role) {
        return anonymousApi().signedIn(Words.of(role), PASSWORD);
    }

    protected final TestApi anonymousApi() {
        return new TestApi(baseUrl() + "/api/v1", Map.of());
    }

    /** The application's own database. */
    protected final TestDatabase database() {
        return holder.database();
    }
}

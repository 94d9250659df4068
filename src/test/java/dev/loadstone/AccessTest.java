package dev.loadstone;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.kaributesting.v10.Routes;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AccessAnnotationChecker;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.ApplicationTest;
import dev.loadstone.testing.TestApi;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Walks every call and every view as every role. What the lists here do not name needs the role support. */
class AccessTest extends ApplicationTest {
    private static final Map<Role, String> CALLS = Map.of(
            Role.VIEWER,
                    "GET /(chains|runs).*|GET /stores/\\{name}|GET /requests(/\\{id}(/events)?)?|\\w+ /(me|tokens).*",
            Role.MODELER, "(PUT|POST|DELETE) /model.*|POST /abap/.*|POST /dtps/.*/tests/.*",
            Role.ADMIN, "\\w+ /(users|buffers).*");
    private static final Map<Role, String> VIEWS = Map.of(
            Role.VIEWER, "|account|overview|trends|costs|compare|chains.*|requests(?!.*/trace).*",
            Role.MODELER, ".*(import|new-flow)",
            Role.ADMIN, "alerts|retention|users|buffers");

    @TestFactory
    Stream<DynamicTest> everyCallAdmitsExactlyItsRoles(
            @Autowired @Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping mapping) {
        List<String> calls = mapping.getHandlerMethods().keySet().stream()
                .flatMap(info -> info.getPatternValues().stream()
                        .filter(path -> path.startsWith("/api/v1"))
                        .flatMap(path -> info.getMethodsCondition().getMethods().stream()
                                .map(method -> method + " " + path.substring("/api/v1".length()))))
                .sorted()
                .toList();
        assertThat(calls).contains("PUT /model");

        return calls.stream()
                .map(call -> DynamicTest.dynamicTest(call, () -> {
                    send(anonymousApi(), call).expect(401);
                    for (Role role : Role.values()) {
                        if (role.compareTo(needed(CALLS, call)) < 0) {
                            send(api(role), call).expect(403);
                            send(api(role), call, "{ no body for any call").expect(403);
                        } else {
                            assertThat(send(api(role), call).status())
                                    .as("%s as %s", call, role)
                                    .isNotIn(401, 403)
                                    .isLessThan(500);
                        }
                    }
                }));
    }

    @Test
    void everyViewAdmitsExactlyItsRoles() {
        AccessAnnotationChecker checker = new AccessAnnotationChecker();
        Set<Class<? extends Component>> views =
                new Routes().autoDiscoverViews("dev.loadstone.app.ui").getRoutes();

        assertThat(views).isNotEmpty().allSatisfy(view -> {
            String path = view.getAnnotation(Route.class).value();
            assertThat(checker.hasAccess(view, null, any -> false)).isEqualTo(path.equals("login"));
            for (Role role : Role.values()) {
                assertThat(checker.hasAccess(
                                view, role::name, wanted -> Role.valueOf(wanted).compareTo(role) <= 0))
                        .as("%s as %s", path, role)
                        .isEqualTo(path.equals("login") || role.compareTo(needed(VIEWS, path)) >= 0);
            }
        });
    }

    private static Role needed(Map<Role, String> patterns, String what) {
        return patterns.keySet().stream()
                .filter(role -> what.matches(patterns.get(role)))
                .findAny()
                .orElse(Role.SUPPORT);
    }

    /** Names nothing that exists, so an admitted call changes nothing. */
    private static TestApi.Reply send(TestApi api, String call) {
        return send(api, call, call.endsWith("/deletions") ? "{\"all\": true}" : "{}");
    }

    private static TestApi.Reply send(TestApi api, String call, String body) {
        String[] parts = call.replace("{kind}", "store")
                .replaceAll("\\{\\w+}", "999999999")
                .split(" ", 2);
        return api.send(parts[0], parts[1], "application/json", body);
    }
}

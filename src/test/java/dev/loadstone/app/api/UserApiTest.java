package dev.loadstone.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.ApplicationTest;
import dev.loadstone.testing.TestApi;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class UserApiTest extends ApplicationTest {
    private final String name = unique("user").toLowerCase(Locale.ROOT);

    private TestApi create(String... roles) {
        api(Role.ADMIN)
                .post("/users", Map.of("name", name, "password", PASSWORD, "roles", roles))
                .expect(201);
        return anonymousApi().signedIn(name, PASSWORD);
    }

    @Test
    void aNewUserSignsInWithTheHighestRoleGiven() {
        JsonNode me = create("viewer", "modeler").get("/me").expect(200).json();

        assertThat(me.get("name").asString()).isEqualTo(name);
        assertThat(me.get("roles").toString()).isEqualTo("[\"modeler\"]");
    }

    @Test
    void aTakenNameIsAConflictWhateverItsCase() {
        TestApi user = create("viewer");

        api(Role.ADMIN)
                .post(
                        "/users",
                        Map.of(
                                "name",
                                name.toUpperCase(Locale.ROOT),
                                "password",
                                "another one",
                                "roles",
                                List.of("admin")))
                .expect(409);
        user.get("/users").expect(403);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"password": "long enough", "roles": ["viewer"]}                      | lacks the member name
            {"name": "a", "password": "short", "roles": ["viewer"]}               | at least 8 characters
            {"name": "a:b", "password": "long enough", "roles": ["viewer"]}       | letter or digit
            {"name": "a\\u0000", "password": "long enough", "roles": ["viewer"]}  | letter or digit
            {"name": "System", "password": "long enough", "roles": ["viewer"]}    | reserved
            {"name": "a", "password": "long enough", "roles": []}                 | needs a role
            {"name": "a", "password": "long enough", "roles": [null]}             | is not one of viewer, support
            {"name": "a", "password": "long enough", "roles": ["boss"]}           | is not one of viewer, support
            """)
    void aFaultyUserIsRefusedWithTheCause(String body, String cause) {
        TestApi.Reply reply = api(Role.ADMIN).post("/users", body).expect(422);

        assertThat(reply.detail()).contains(cause);
        assertThat(reply.json().at("/problems/0/message").asString()).contains(cause);
    }

    @Test
    void onlyAdminsManageUsers() {
        TestApi modeler = api(Role.MODELER);

        assertThat(modeler.post("/users", "{}").expect(403).detail()).isEqualTo("This needs the role admin");
        modeler.get("/users").expect(403);
        modeler.patch("/users/modeler", Map.of("roles", List.of("admin"))).expect(403);
        modeler.delete("/users/viewer").expect(403);
    }

    @Test
    void aChangeOfRoleOrPasswordAndADeletionCountAtOnce() {
        TestApi user = create("admin");
        user.get("/users").expect(200);

        api(Role.ADMIN)
                .patch("/users/" + name, Map.of("roles", List.of("support")))
                .expect(200);
        user.get("/users").expect(403);

        user.put("/me/password", Map.of("current", PASSWORD, "password", "größer & länger"))
                .expect(204);
        user.get("/me").expect(401);
        TestApi renewed = user.signedIn(name, "größer & länger");
        renewed.get("/me").expect(200);

        api(Role.ADMIN).delete("/users/" + name).expect(204);
        renewed.get("/me").expect(401);
    }

    @Test
    void aRefusedChangeChangesNothing() {
        TestApi user = create("viewer");

        api(Role.ADMIN)
                .patch("/users/" + name, Map.of("roles", List.of("admin"), "password", "x".repeat(73)))
                .expect(422);
        user.put("/me/password", Map.of("current", "a wrong one", "password", "a new password"))
                .expect(422);

        user.get("/users").expect(403);
    }

    @Test
    void theLastAdminStays() {
        database().execute("DELETE FROM loadstone.account WHERE role = 'ADMIN' AND name <> 'admin'");

        assertThat(api(Role.ADMIN).delete("/users/admin").expect(409).detail()).contains("only admin");
        api(Role.ADMIN)
                .patch("/users/admin", Map.of("roles", List.of("viewer")))
                .expect(409);
    }

    @Test
    void guessingIsThrottledEvenIfAGuessIsRight() {
        TestApi user = create("viewer");
        user.get("/me").expect(200);
        for (int guess = 0; guess < 5; guess++) {
            user.signedIn(name, "guess " + guess).get("/me").expect(401);
        }
        // Should the first wait have passed on a slow machine, this failure starts a longer one.
        user.signedIn(name, "one more").get("/me");

        assertThat(user.get("/me").expect(429).header("Retry-After")).matches("\\d+");
        api(Role.VIEWER).get("/me").expect(200);
    }

    @Test
    void aTokenActsAsItsOwnerUntilItIsRevoked() {
        TestApi user = create("support");
        JsonNode issued =
                user.post("/tokens", Map.of("label", "nightly")).expect(201).json();
        TestApi script = bearer(issued);

        assertThat(script.get("/me").expect(200).json().get("name").asString()).isEqualTo(name);
        script.get("/users").expect(403);
        assertThat(user.get("/tokens").json().at("/0/used").isString()).isTrue();

        assertThat(api(Role.MODELER).get("/tokens").text()).doesNotContain(name);
        api(Role.MODELER).delete("/tokens/" + issued.get("id")).expect(404);
        user.delete("/tokens/" + issued.get("id")).expect(204);
        script.get("/me").expect(401);
    }

    @Test
    void aTokenEndsWithItsTermOrItsOwner() {
        TestApi user = create("viewer");
        JsonNode expiring =
                user.post("/tokens", Map.of("label", "a day", "days", 1)).json();
        JsonNode lasting = user.post("/tokens", Map.of("label", "no end")).json();
        bearer(expiring).get("/me").expect(200);

        database()
                .execute("UPDATE loadstone.api_token SET expires_at = expires_at - interval '24 hours' WHERE id = "
                        + expiring.get("id"));
        bearer(expiring).get("/me").expect(401);
        bearer(lasting).get("/me").expect(200);

        api(Role.ADMIN).delete("/users/" + name).expect(204);
        bearer(lasting).get("/me").expect(401);
    }

    @Test
    void neitherPasswordsNorTokensAreStoredAsTheyAre() {
        String token = create("viewer")
                .post("/tokens", Map.of("label", "x"))
                .json()
                .get("token")
                .asString();

        assertThat(database()
                        .texts(
                                "SELECT a::text || t::text FROM loadstone.account a JOIN loadstone.api_token t ON owner = name WHERE name = ?",
                                name))
                .singleElement()
                .asString()
                .doesNotContain(PASSWORD, token.substring(4));
    }

    private TestApi bearer(JsonNode issued) {
        return anonymousApi()
                .with("Authorization", "Bearer " + issued.get("token").asString());
    }
}

package dev.loadstone.app.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.ApplicationTest;
import dev.loadstone.testing.TestApi;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ApiPlumbingTest extends ApplicationTest {
    private static final String TOKEN = "{\"label\": \"x\"}";

    @Test
    void aRefusalHasTheSameMembersWhoeverMakesIt() {
        for (TestApi.Reply reply : List.of(
                anonymousApi().get("/me"),
                api(Role.ADMIN).get("/stores/NO_SUCH_STORE"),
                api(Role.ADMIN).send("PATCH", "/me", "application/json", "{}"))) {
            assertThat(reply.json().propertyNames()).contains("type", "title", "status", "detail");
        }
        assertThat(api(Role.ADMIN)
                        .send("PUT", "/model", "application/yaml", "kind: none")
                        .expect(422)
                        .json()
                        .path("title")
                        .asString())
                .isEqualTo("Unprocessable Entity");
    }

    @Test
    void healthIsPublicAndTellsNoDetails() {
        assertThat(anonymousApi()
                        .at(baseUrl())
                        .get("/actuator/health")
                        .expect(200)
                        .text())
                .isEqualTo("{\"status\":\"UP\"}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/v1/me", "/api/v1/nothing", "/actuator", "/v3/api-docs", "/swagger-ui/index.html"})
    void allElseAsksForASignIn(String path) {
        TestApi.Reply reply = anonymousApi().at(baseUrl()).get(path).expect(401);

        assertThat(reply.header("Content-Type")).isEqualTo("application/problem+json");
        assertThat(reply.header("WWW-Authenticate")).startsWith("Basic");
        assertThat(reply.header("Set-Cookie")).isEmpty();
        assertThat(reply.detail()).contains("Sign in");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Basic", "Basic ???", "Basic YQ==", "Basic AGE6Yg==", "Bearer", "Bearer x", "Digest x"})
    void malformedCredentialsAreNoSignIn(String header) {
        anonymousApi().with("Authorization", header).get("/me").expect(401);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"label":                      | not valid JSON at line 1
            {"lable": "x"}                 | Known are: days, label
            {"label": "x", "days": "many"} | days must be a whole number
            {"label": "x", "days": 1.5}    | days must be a whole number
            {"days": 99999999999}          | days is out of range
            {"label": {}}                  | label must be text
            []                             | The body must be one JSON object
            {} {}                          | The body must be one JSON object
            ''                             | The body is missing
            """)
    void aMalformedBodyIsABadRequestInPlainWords(String body, String cause) {
        assertThat(api(Role.VIEWER).post("/tokens", body).expect(400).detail()).contains(cause);
    }

    @Test
    void everyRefusalIsAProblemWhateverTheCallerAccepts() {
        TestApi admin = api(Role.ADMIN).with("Accept", "application/yaml");

        assertThat(List.of(
                        admin.get("/nothing").expect(404),
                        admin.delete("/users/nobody").expect(404),
                        admin.delete("/tokens/abc").expect(400),
                        admin.post("/me").expect(405),
                        admin.send("POST", "/tokens", "text/plain", TOKEN).expect(415),
                        admin.send("POST", "/tokens", "multipart/form-data; boundary=x", TOKEN)
                                .expect(415)))
                .allSatisfy(reply -> {
                    assertThat(reply.header("Content-Type")).isEqualTo("application/problem+json");
                    assertThat(reply.detail()).isNotBlank().doesNotContain("java.", "Exception");
                });
    }

    @Test
    void aNulInAParameterIsRefusedByName() {
        assertThat(api(Role.VIEWER).get("/requests?dtp=%00").expect(400).detail())
                .contains("NUL");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/stores/A%00", "/stores/%2FBIC%2FA", "/stores/A%5C", "/stores/A%25", "/stores/A;B", "//me"})
    void aPathThatCannotBeReadIsAProblemToo(String path) {
        TestApi.Reply reply = api(Role.VIEWER).get(path).expect(400);

        assertThat(reply.header("Content-Type")).startsWith("application/problem+json");
        assertThat(reply.detail()).contains("A path cannot hold");
    }

    @Test
    void aPageOfAnotherSiteCannotChangeAnything() {
        TestApi viewer = api(Role.VIEWER);

        viewer.with("Sec-Fetch-Site", "cross-site").post("/tokens", TOKEN).expect(403);
        viewer.with("Sec-Fetch-Site", "same-site").post("/tokens", TOKEN).expect(403);
        viewer.with("Origin", "https://other.example").post("/tokens", TOKEN).expect(403);
        viewer.with("Origin", "null").post("/tokens", TOKEN).expect(403);
        viewer.with("Origin", baseUrl()).post("/tokens", TOKEN).expect(201);
    }

    @Test
    void followingTheLinksReadsAWholeList() {
        List<JsonNode> read = new ArrayList<>();
        String next = baseUrl() + "/api/v1/users?limit=3";
        while (!next.isEmpty()) {
            TestApi.Reply page = api(Role.ADMIN).at(next).get("").expect(200);
            assertThat(page.json().size()).isBetween(1, 3);
            page.json().forEach(read::add);
            next = page.header("Link").replaceFirst("<(.*)>; rel=\"next\"", "$1");
        }

        assertThat(read).containsExactlyElementsOf(api(Role.ADMIN).get("/users").json());
    }

    @ParameterizedTest
    @ValueSource(strings = {"limit=0", "limit=-1", "limit=x", "offset=-1", "offset=99999999999999999999"})
    void aFaultyPageIsABadRequest(String query) {
        assertThat(api(Role.ADMIN).get("/users?" + query).expect(400).detail()).contains("must be a whole number");
    }

    @Test
    void openApiOffersABodyWhereOneIsStreamed() {
        JsonNode paths =
                api(Role.VIEWER).at(baseUrl()).get("/v3/api-docs").json().path("paths");

        assertThat(paths.path("/api/v1/model").at("/put/requestBody/content").has("application/octet-stream"))
                .isTrue();
    }

    @Test
    void openApiGivesBothAnswersOfACallThatStartsWork() {
        JsonNode paths =
                api(Role.VIEWER).at(baseUrl()).get("/v3/api-docs").json().path("paths");

        for (String path : new String[] {"/api/v1/dtps/{name}/loads", "/api/v1/chains/{name}/runs"}) {
            JsonNode answers = paths.path(path).at("/post/responses");
            assertThat(answers.at("/202/content")).isNotEmpty().isEqualTo(answers.at("/200/content"));
        }
    }

    @Test
    void noTwoRecordsShareANameSinceOpenApiWouldDescribeOneAsTheOther() {
        assertThat(new ClassFileImporter()
                        .importPackages("dev.loadstone.app.api").stream()
                                .filter(JavaClass::isRecord)
                                .map(JavaClass::getSimpleName))
                .contains("RunReply")
                .doesNotHaveDuplicates();
    }

    @Test
    void openApiDescribesTheCallsAndTheirPaging() {
        TestApi viewer = api(Role.VIEWER).at(baseUrl());
        JsonNode users =
                viewer.get("/v3/api-docs").expect(200).json().path("paths").path("/api/v1/users");

        assertThat(users.at("/get/parameters").findValuesAsString("name")).containsExactly("limit", "offset");
        assertThat(users.at("/post/responses").has("201")).isTrue();
        assertThat(viewer.get("/swagger-ui/index.html").expect(200).text()).contains("swagger-ui");
    }
}

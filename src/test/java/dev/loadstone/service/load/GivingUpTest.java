package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.dashboard.TimeSpan;
import dev.loadstone.service.dashboard.Trend;
import dev.loadstone.service.dashboard.TrendRun;
import dev.loadstone.service.dashboard.Trends;
import dev.loadstone.service.load.undo.Rollbacks;
import dev.loadstone.testing.Gate;
import dev.loadstone.testing.WarehouseTest;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

/** The rollback of a red request. */
class GivingUpTest extends WarehouseTest {
    private List<String> leftOf(JsonNode request) {
        return database().texts("""
                SELECT 'write' FROM loadstone.store_write WHERE request = %1$s
                UNION SELECT 'errors' FROM loadstone.error_row WHERE request = %1$s ORDER BY 1""".formatted(request.get("id")));
    }

    /** Its first two packages are written, one of them with a row for the error stack. */
    private JsonNode failInTheThirdPackage(String type) {
        model(
                source("$IN", "K:int V:char(5)"),
                store("$S", type, type.equals("standard") ? "K" : "", "K:int V:int"),
                link("$IN", "$S"));
        stage("$IN", "K,V", "9,9");
        load("$S");
        handleErrors(
                "start: |\n  READ TABLE SOURCE_PACKAGE WITH KEY k = 3 TRANSPORTING NO FIELDS.\n  ASSERT sy-subrc <> 0.");
        stage("$IN", "K,V", "1,1", "2,two", "3,3");
        JsonNode red = run("$S", "{}");
        assertThat(red.get("status").asString()).isEqualTo("red");
        return red;
    }

    private void handleErrors(String transformation) {
        model(link("$IN", "$S", transformation, "package-size: 1\nworkers: 1\nerrors: {handling: stack}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "write-optimized"})
    void freesWhatWasKeptAndLeavesItsRowsToTheNextLoad(String type) {
        JsonNode red = failInTheThirdPackage(type);
        assertThat(leftOf(red)).containsExactly("errors", "write");
        assertThat(get("/requests/" + red.get("id") + "/rollback")).isEmpty();

        assertThat(post(red, "rollback", "{}").expect(200).json().get("status").asString())
                .isEqualTo("rolled-back");

        assertThat(leftOf(red)).isEmpty();
        assertThat(rows("$S")).containsExactly("9,9");
        assertThat(get("/audit").toString()).contains("Request " + red.get("id") + ", which had stored nothing");
        post(red, "resume", "{}").expect(409);
        post(red, "rollback", "{}").expect(409);
        assertThat(post("/dtps/$S/simulations", "{'request': " + red.get("id") + "}")
                        .expect(200)
                        .text())
                .as("the failed package can still be simulated")
                .contains("\"status\":\"red\"");

        handleErrors("");
        assertThat(count(load("$S"), "read")).isEqualTo(3);
        assertThat(rows("$S")).containsExactlyInAnyOrder("9,9", "1,1", "3,3");
        assertThat(get("/dtps/$S/errors")).hasSize(1);
    }

    @Test
    void aCancelledRequestIsGivenUpInTheSameWay() throws SQLException {
        model(source("$IN", "K:int"), store("$S", "standard", "K", "K:int"), link("$IN", "$S"));
        stage("$IN", "K", "1");
        JsonNode request;
        try (Gate activation = Gate.beforeWritesTo(database().address(), own("$S"))) {
            request = post("/dtps/$S/loads", "{}").expect(202).json();
            activation.awaitArrival();
            post(request, "rollback", "{}").expect(409);
            post(request, "cancel", "{}").expect(200);
        }

        assertThat(post(request, "rollback", "{}")
                        .expect(200)
                        .json()
                        .get("status")
                        .asString())
                .isEqualTo("rolled-back");

        post(request, "resume", "{}").expect(409);
        assertThat(post("/requests/" + request.get("id") + "/traces", "{'key': {'K': ['1']}}")
                        .expect(200)
                        .text())
                .contains("The request is rolled back");
        assertThat(count(load("$S"), "written")).isEqualTo(1);
    }

    @Test
    void isNeitherAFailureNorAUsualRunInTheTrend(@Autowired Trends trends) {
        post(failInTheThirdPackage("standard"), "rollback", "{}").expect(200);
        Trend trend = trends.ofDtp(Name.of(own("$S")), new TimeSpan(Instant.EPOCH, Instant.now()));

        assertThat(trend.failed()).isZero();
        assertThat(trend.runs()).extracting(TrendRun::isComparable).containsExactly(true, false);
    }

    @Test
    void leavesTheErrorStackAsAFailedLoadOfItFoundIt() {
        JsonNode red = failInTheThirdPackage("standard");
        handleErrors("");
        assertGreen(post(red, "resume?wait=true", "{}").json());
        JsonNode stack = get("/dtps/$S/errors");
        handleErrors("start: ASSERT 1 = 2.");

        post(run("$S", "{'errors': true}"), "rollback", "{}").expect(200);

        assertThat(get("/dtps/$S/errors")).hasSize(1).isEqualTo(stack);
    }

    @Test
    void takesNothingBackThatAResumeHasPublishedMeanwhile(@Autowired Rollbacks rollbacks) {
        JsonNode red = failInTheThirdPackage("standard");
        handleErrors("");
        assertGreen(post(red, "resume?wait=true", "{}").json());

        assertThatThrownBy(() -> rollbacks.giveUp(red.get("id").asLong())).isInstanceOf(Conflict.class);

        assertThat(rows("$S")).hasSize(3);
    }
}

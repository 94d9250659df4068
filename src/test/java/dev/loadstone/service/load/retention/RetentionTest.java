package dev.loadstone.service.load.retention;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.platform.security.Role;
import dev.loadstone.service.load.RequestObstacles;
import dev.loadstone.service.load.RequestOffers;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.testing.WarehouseTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class RetentionTest extends WarehouseTest {
    private static final String FIELDS = "K:int V:int";

    @Autowired
    private Retention retention;

    @BeforeEach
    void defineAStandardStoreThatFeedsACube() {
        model(
                source("$IN", FIELDS),
                store("$S", "standard", "K", FIELDS),
                link("$IN", "$S"),
                store("$Q", "cube", "K", FIELDS),
                link("$S", "$Q"));
    }

    @AfterEach
    void keepForEver() {
        runAs(Role.ADMIN, () -> retention.change(new RetentionSettings(null, null, null)));
    }

    private JsonNode loadValue(int value) {
        stage("$IN", "K,V", "1," + value);
        return load("$S");
    }

    private void age(JsonNode... requests) {
        for (JsonNode request : requests) {
            database()
                    .execute("UPDATE loadstone.request SET ended_at = now() - interval '40 days' WHERE id = "
                            + request.get("id"));
            database()
                    .execute(
                            "UPDATE loadstone.publication SET published_at = now() - interval '40 days' WHERE request = "
                                    + request.get("id"));
        }
    }

    private void clean(Integer packageDays, Integer fileDays, Integer historyDays) {
        retention.change(new RetentionSettings(packageDays, fileDays, historyDays));
        retention.apply();
    }

    @Test
    void oldPackagesGoAndTheTotalsStay() {
        JsonNode old = loadValue(1);
        JsonNode recent = loadValue(2);
        age(old);

        clean(30, null, null);

        assertThat(get("/requests/" + old.get("id")).get("packages")).isEmpty();
        assertThat(get("/requests/" + old.get("id")).get("rows")).isEqualTo(old.get("rows"));
        assertThat(get("/requests/" + recent.get("id")).get("packages")).hasSize(1);
    }

    @Test
    void aChangeLogStaysWhileADeltaNeedsItOrMayNeedItAgain() {
        age(loadValue(1), load("$Q"), loadValue(5));

        clean(null, null, 30);
        assertThat(get("/stores/$S/change-log")).hasSize(2);

        JsonNode taker = load("$Q");
        clean(null, null, 30);
        post(taker, "rollback", "{}").expect(200);
        age(load("$Q"));
        clean(null, null, 30);

        assertThat(get("/stores/$S/change-log")).isEmpty();
        assertThat(rows("$Q")).containsExactly("1,5").isEqualTo(rows("$S"));
    }

    @Test
    void pastRetentionADeletionIsFinalAndNoRollbackIsOffered(
            @Autowired RequestObstacles obstacles, @Autowired RequestMonitor monitor) {
        JsonNode old = loadValue(1);
        JsonNode deletion = post("/stores/$S/deletions", "{'where': {'K': [1]}}")
                .expect(200)
                .json();
        age(old, load("$Q"));
        database()
                .execute("UPDATE loadstone.publication SET published_at = now() - interval '40 days' WHERE number = "
                        + deletion.get("id"));

        clean(null, null, 30);

        assertThat(get("/stores/$S/deletions").findValuesAsString("state")).containsExactly("expired");
        assertThat(post("/stores/$S/deletions/" + deletion.get("id") + "/undo", "{'cascade': true}")
                        .expect(409)
                        .detail())
                .contains("past the retention");
        assertThat(obstacles.offers(monitor.request(old.get("id").asLong())).actions())
                .doesNotContain(RequestOffers.Action.ROLL_BACK);
    }

    @Test
    void aRollbackPastRetentionIsRefusedAndLaterOnesStillWork() {
        JsonNode old = loadValue(1);
        JsonNode recent = loadValue(2);
        age(old);

        clean(null, null, 30);

        assertThat(post(old, "rollback", "{'cascade': true}").expect(409).detail())
                .contains("past the retention of change logs");
        post(recent, "rollback", "{}").expect(200);
        load("$Q");
        assertThat(rows("$Q")).containsExactly("1,1");
    }

    @Test
    void aDeltaThatPausedWhileItsLogWasRemovedIsRefused() {
        age(loadValue(1), load("$Q"), loadValue(5));
        model(link("$S", "$Q", "", "mode: full"));
        clean(null, null, 30);
        model(link("$S", "$Q"));

        assertThat(run("$Q", "{}").get("messages").toString()).contains("Retention removed");
    }

    @Test
    void aFileGoesOnceEveryDeltaHasLongTakenIt() {
        model(store("$T", "cube", "K", FIELDS), link("$IN", "$T"));
        JsonNode first = loadValue(1);
        age(first);
        clean(null, 30, null);
        age(load("$T"));
        stage("$IN", "K,V", "2,2");
        assertThat(get("/sources/$IN/files")).hasSize(2);

        clean(null, 30, null);

        assertThat(get("/sources/$IN/files")).hasSize(1);
        assertThat(post(first, "rollback", "{}").expect(409).detail()).contains("rows.csv, which was deleted");
        load("$T");
        assertThat(rows("$T")).containsExactly("1,1", "2,2");
    }

    @Test
    void theFilesOfAFullLoadStay() {
        model(store("$T", "cube", "K", FIELDS), link("$IN", "$T", "", "mode: full"));
        age(loadValue(1), load("$T"));

        clean(null, 30, null);

        assertThat(get("/sources/$IN/files")).hasSize(1);
    }
}

package dev.loadstone.service.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.testing.WarehouseTest;
import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class SchedulesTest extends WarehouseTest {
    private static final String LEAP_DAY = "schedule: '0 2 29 2 *'";

    @Autowired
    private ChainMonitor monitor;

    private Name chain(String settings) {
        model(
                source("$IN", "K:int"),
                store("$S", "cube", "K", "K:int V:int"),
                link("$IN", "$S"),
                "{kind: chain, name: $C, loads: [$S], time-zone: UTC, " + settings + "}");
        return Name.of(own("$C"));
    }

    private List<String> appointments() {
        return database()
                .texts(
                        "SELECT task_name || to_char(execution_time AT TIME ZONE 'UTC', ' HH24:MI') FROM loadstone.scheduled_task WHERE task_instance = ? ORDER BY 1",
                        own("$C"));
    }

    private void makeDue() {
        database()
                .execute(own("UPDATE loadstone.scheduled_task SET execution_time = now() WHERE task_instance = '$C'"));
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() -> database()
                                .number(
                                        own(
                                                "SELECT count(*) FROM loadstone.scheduled_task WHERE task_instance = '$C' AND execution_time > now() + interval '30 s'"))
                        == 1);
    }

    @Test
    void appointmentsFollowTheModel() {
        chain(LEAP_DAY + ", deadline: '06:00'");
        assertThat(appointments()).containsExactly("deadline 06:00", "run 02:00");

        chain("schedule: '15 3 29 2 *'");
        assertThat(appointments()).containsExactly("run 03:15");

        admin().delete(own("/model/chain/$C"));
        assertThat(appointments()).isEmpty();
    }

    @Test
    void aTimeOfTheScheduleStartsOneRunHoweverOftenItIsTried(@Autowired Chains chains) {
        Name chain = chain(LEAP_DAY);

        makeDue();
        ChainRun run = chains.awaitEnd(monitor.runs(chain, 0, 1).get(0).id());
        makeDue();

        assertThat(run.status()).isEqualTo(RequestStatus.GREEN);
        assertThat(run.scheduledFor()).isEqualTo(monitor.readiness(chain).nextRun());
        assertThat(monitor.runs(chain, 0, 9)).hasSize(1);
    }

    @Test
    void aRestartKeepsAnAppointmentAsItWasStored(@Autowired Schedules schedules) {
        chain(LEAP_DAY);
        database()
                .execute(
                        own(
                                "UPDATE loadstone.scheduled_task SET execution_time = execution_time - interval '1 minute' WHERE task_instance = '$C'"));

        schedules.align();

        assertThat(appointments()).containsExactly("run 01:59");
    }
}

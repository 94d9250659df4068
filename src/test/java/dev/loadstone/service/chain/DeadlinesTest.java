package dev.loadstone.service.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.Name;
import dev.loadstone.testing.WarehouseTest;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationListener;
import org.springframework.context.PayloadApplicationEvent;
import org.springframework.context.support.AbstractApplicationContext;

/** Everything happens on a leap day that has passed, so neither the hour nor the scheduler has a part in it. */
class DeadlinesTest extends WarehouseTest {
    private static final String AT_TWO = "schedule: '0 2 29 2 *'";
    private static final Instant LONG_AGO = Instant.parse("2010-01-01T00:00:00Z");
    private static final Instant DEADLINE = at("06:00");

    @Autowired
    private ChainMonitor monitor;

    @Autowired
    private Chains chains;

    @Autowired
    private Deadlines deadlines;

    private static Instant at(String time) {
        return Instant.parse("2024-02-29T" + time + ":00Z");
    }

    private Name name() {
        return Name.of(own("$C"));
    }

    private void activate(String settings, Instant time) {
        model(
                source("$IN", "K:int"),
                store("$S", "cube", "K", "K:int V:int"),
                link("$IN", "$S"),
                "{kind: chain, name: $C, loads: [$S], time-zone: UTC, deadline: '06:00', " + settings + "}");
        database().execute(own("""
                UPDATE loadstone.model_version SET activated_at = '%s'
                WHERE name = '$C' AND number = (SELECT max(number) FROM loadstone.model_version WHERE name = '$C')""").formatted(time));
    }

    /** It takes a minute. */
    private ChainRun runByHand(String time) {
        long id = chains.start(name(), null, InstantSource.fixed(at(time))).id();
        chains.awaitEnd(id);
        database().execute("UPDATE loadstone.chain_run SET ended_at = started_at + interval '1 min' WHERE id = " + id);
        return monitor.run(id);
    }

    private Readiness judged() {
        deadlines.judge(monitor.readiness(name()).chain(), DEADLINE, DEADLINE);
        return monitor.readinessAt(name(), DEADLINE);
    }

    @Test
    void aChainIsLateFromAMissedDeadlineUntilItIsGreen() {
        activate(AT_TWO, LONG_AGO);
        assertThat(monitor.readiness(name()).state()).isEqualTo(Readiness.State.NOT_RUN);

        assertThat(judged().state()).isEqualTo(Readiness.State.LATE);
        assertThat(monitor.readiness(name()).missedDeadline()).isEqualTo(DEADLINE);

        runByHand("10:00");
        assertThat(monitor.readiness(name()).state()).isEqualTo(Readiness.State.READY);
        assertThat(monitor.readinessAt(name(), at("11:00")).onTime()).isEqualTo(new Readiness.OnTime(0, 1));
    }

    @Test
    void everyDeadlineThatPassedWhileTheServerWasDownIsJudged() {
        activate("schedule: '0 2 28,29 2 *'", LONG_AGO);

        deadlines.judge(monitor.readiness(name()).chain(), Instant.parse("2024-02-27T06:00:00Z"), at("08:00"));

        assertThat(monitor.readinessAt(name(), at("08:00")).onTime()).isEqualTo(new Readiness.OnTime(0, 2));
    }

    @Test
    void aRunThatWasGreenInTimeMeetsItsDeadlineOnceThatHasPassed() {
        activate(AT_TWO, LONG_AGO);

        assertThat(runByHand("03:00").deadlineAt()).isEqualTo(DEADLINE);

        assertThat(monitor.readinessAt(name(), at("05:00")).onTime()).isEqualTo(new Readiness.OnTime(0, 0));
        assertThat(judged().state()).isEqualTo(Readiness.State.READY);
        assertThat(judged().onTime()).isEqualTo(new Readiness.OnTime(1, 1));
    }

    @Test
    void aRunByHandHasNoDeadlineThatALaterScheduledRunMustMeet() {
        activate(AT_TWO, LONG_AGO);

        assertThat(runByHand("01:00").deadlineAt()).isNull();

        assertThat(judged().state()).isEqualTo(Readiness.State.LATE);
        assertThat(runByHand("10:00").deadlineAt()).isNull();
    }

    @Test
    void withoutAScheduleARunByHandHasTheNextDeadline() {
        activate("description: By hand", LONG_AGO);

        runByHand("01:00");
        assertThat(judged().onTime()).isEqualTo(new Readiness.OnTime(1, 1));

        assertThat(runByHand("10:00").deadlineAt()).isEqualTo("2024-03-01T06:00:00Z");
        assertThat(monitor.readinessAt(name(), at("11:00")).onTime()).isEqualTo(new Readiness.OnTime(1, 1));
    }

    @Test
    void aNewChainHasNoDeadlineWhoseScheduledTimeCameBeforeIt() {
        activate(AT_TWO, at("04:00"));

        assertThat(judged().state()).isEqualTo(Readiness.State.NOT_RUN);
        assertThat(runByHand("05:00").deadlineAt()).isNull();
        assertThat(judged().onTime()).isEqualTo(new Readiness.OnTime(0, 0));
    }

    @Test
    void norHasAChainWithANewSchedule() {
        activate("schedule: '0 5 29 2 *'", LONG_AGO);
        activate(AT_TWO, at("04:00"));

        assertThat(judged().state()).isEqualTo(Readiness.State.NOT_RUN);
    }

    @Test
    void anyOtherChangeLeavesTheDeadlineInForce() {
        activate(AT_TWO, LONG_AGO);
        activate(AT_TWO + ", description: Other", at("04:00"));

        assertThat(judged().state()).isEqualTo(Readiness.State.LATE);
    }

    @Test
    void aRunThatWasRolledBackBeforeItsDeadlineMissesIt() {
        activate(AT_TWO, LONG_AGO);
        post("/requests/" + runByHand("03:00").steps().get(0).request() + "/rollback", "{}")
                .expect(200);

        Readiness readiness = judged();

        assertThat(readiness.state()).isEqualTo(Readiness.State.LATE);
        assertThat(readiness.explanation())
                .isEqualTo(own("No run met the deadline. Rows of $S were rolled back or deleted."));
        assertThat(readiness.onTime()).isEqualTo(new Readiness.OnTime(0, 1));
    }

    @Test
    void whatACrashMayHaveLeftUntoldIsAnnouncedAgain(
            @Autowired RunLog log, @Autowired AbstractApplicationContext application) {
        activate(AT_TWO, LONG_AGO);
        judged();
        ChainRun run = chains.awaitEnd(chains.start(name()).id());
        List<Object> heard = new CopyOnWriteArrayList<>();
        ApplicationListener<PayloadApplicationEvent<Object>> listener = ApplicationListener.forPayload(heard::add);
        application.addApplicationListener(listener);

        judged();
        log.announceLastEnds();

        application.removeApplicationListener(listener);
        assertThat(heard)
                .contains(new RunEnded(run))
                .anyMatch(event -> event instanceof DeadlineMissed missed
                        && missed.deadline().equals(DEADLINE));
    }
}

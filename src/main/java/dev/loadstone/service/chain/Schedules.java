package dev.loadstone.service.chain;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.github.kagkarlsson.scheduler.task.schedule.Daily;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.platform.database.RepairLoop;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.ModelChange;
import dev.loadstone.service.load.retention.Retention;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Keeps what happens by the clock in the database, so that it survives a restart: runs, deadlines and retention. */
@Component
class Schedules {
    private static final Duration POLL = Duration.ofSeconds(3);
    /** An appointment that a crash left half kept is taken up after six of these. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(10);

    private static final Duration LONGEST_SHUTDOWN = Duration.ofSeconds(2);
    private static final int THREADS = 3;

    private final List<ChainTask> tasks;
    private final Scheduler scheduler;
    private final Catalog catalog;
    private final RepairLoop patrol = new RepairLoop("schedules", this::alignIfBehind);
    private List<ChainDefinition> aligned = List.of();

    Schedules(DataSource database, Catalog catalog, Chains chains, Deadlines deadlines, Retention retention) {
        this.catalog = catalog;
        ChainTask runs = new ChainTask(
                "run",
                catalog,
                chain -> Appointment.timingOf(chain, chain.schedule()),
                Timetable::runAfter,
                (chain, due) -> chains.startScheduled(chain.name(), due));
        ChainTask judgements = new ChainTask(
                "deadline",
                catalog,
                chain -> Appointment.timingOf(chain, chain.deadline()),
                Timetable::deadlineAfter,
                (chain, due) -> deadlines.judge(chain, due, Instant.now()));
        tasks = List.of(runs, judgements);
        scheduler = Scheduler.create(database, runs.task(), judgements.task())
                .startTasks(Tasks.recurring("retention", new Daily(ZoneId.systemDefault(), Retention.DAILY_AT))
                        .execute((instance, context) -> CurrentUser.runAsSystem(retention::apply)))
                .tableName("loadstone.scheduled_task")
                .serializer(new AppointmentSerializer())
                .threads(THREADS)
                .pollingInterval(POLL)
                .heartbeatInterval(HEARTBEAT)
                .shutdownMaxWait(LONGEST_SHUTDOWN)
                .build();
    }

    @EventListener(ApplicationReadyEvent.class)
    void start() {
        align();
        scheduler.start();
        patrol.start();
    }

    @EventListener
    void follow(ModelChange change) {
        if (Stream.concat(change.activated().stream(), change.deleted().stream())
                .anyMatch(ChainDefinition.class::isInstance)) {
            align();
        }
    }

    synchronized void align() {
        List<ChainDefinition> chains = catalog.model().all(ChainDefinition.class);
        tasks.forEach(task -> task.align(scheduler));
        aligned = chains;
    }

    /** An activation whose commit lost its answer has announced no change. */
    private synchronized void alignIfBehind() {
        if (!aligned.equals(catalog.model().all(ChainDefinition.class))) {
            align();
        }
    }

    @PreDestroy
    void stop() {
        patrol.close();
        scheduler.stop();
    }
}

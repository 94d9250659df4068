package dev.loadstone.service.chain;

import com.github.kagkarlsson.scheduler.ScheduledExecution;
import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.exceptions.TaskInstanceException;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.Retries;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.service.catalog.Catalog;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Something that comes round for each chain, kept as one appointment per chain in the scheduler's table. */
final class ChainTask {
    private static final Logger LOG = LoggerFactory.getLogger(ChainTask.class);
    private static final Duration PUT_OFF = Duration.ofSeconds(10);

    private final Catalog catalog;
    private final Function<ChainDefinition, String> timing;
    private final BiFunction<Timetable, Instant, Optional<Instant>> next;
    private final BiConsumer<ChainDefinition, Instant> work;
    private final Task<Appointment> task;

    /** Work is put off after a {@link Conflict} or a failure that can pass. After any other, it waits for its next time. */
    ChainTask(
            String name,
            Catalog catalog,
            Function<ChainDefinition, String> timing,
            BiFunction<Timetable, Instant, Optional<Instant>> next,
            BiConsumer<ChainDefinition, Instant> work) {
        this.catalog = catalog;
        this.timing = timing;
        this.next = next;
        this.work = work;
        task = Tasks.custom(name, Appointment.class)
                .onFailure(new FailureHandler.OnFailureRetryLater<>(PUT_OFF))
                .onDeadExecutionRevive()
                .execute((instance, context) -> keep(instance.getId(), instance.getData()));
    }

    Task<Appointment> task() {
        return task;
    }

    private CompletionHandler<Appointment> keep(String id, Appointment appointment) {
        AtomicBoolean busy = new AtomicBoolean();
        Retries.attempt(
                "keep the appointment of chain " + id + " for " + appointment.due(),
                () -> busy.set(!workUnlessBusy(id, appointment)));
        if (busy.get()) {
            return (complete, operations) ->
                    operations.reschedule(complete, Instant.now().plus(PUT_OFF));
        }
        // From now and not from the time that was due: after a long stop there is one late run, not one for each night.
        return (complete, operations) -> chain(id)
                .flatMap(this::nextAppointment)
                .ifPresentOrElse(
                        following -> operations.reschedule(complete, following.due(), following), operations::stop);
    }

    private boolean workUnlessBusy(String id, Appointment appointment) {
        try {
            chain(id)
                    .filter(chain -> timing.apply(chain).equals(appointment.timing()))
                    .ifPresent(chain -> CurrentUser.runAsSystem(() -> work.accept(chain, appointment.due())));
            return true;
        } catch (Conflict busy) {
            return false;
        }
    }

    private Optional<ChainDefinition> chain(String id) {
        return catalog.model()
                .find(new ObjectId(ObjectKind.CHAIN, Name.ofId(id)))
                .map(ChainDefinition.class::cast);
    }

    private Optional<Appointment> nextAppointment(ChainDefinition chain) {
        return next.apply(new Timetable(chain), Instant.now()).map(due -> new Appointment(timing.apply(chain), due));
    }

    /** Brings the appointments into step with the model. One that is still right stays, even if it is overdue. */
    void align(SchedulerClient scheduler) {
        for (ScheduledExecution<Appointment> stored :
                scheduler.getScheduledExecutionsForTask(task.getName(), Appointment.class)) {
            if (!chain(stored.getTaskInstance().getId())
                    .map(timing)
                    .equals(Optional.of(stored.getData().timing()))) {
                try {
                    scheduler.cancel(stored.getTaskInstance());
                } catch (TaskInstanceException beingKept) {
                    LOG.debug("An appointment that is being kept makes the next one itself", beingKept);
                }
            }
        }
        for (ChainDefinition chain : catalog.model().all(ChainDefinition.class)) {
            nextAppointment(chain)
                    .ifPresent(first -> scheduler.scheduleIfNotExists(
                            task.instance(chain.name().id(), first), first.due()));
        }
    }
}

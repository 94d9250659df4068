package dev.loadstone.service.chain;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.model.definition.ChainDefinition;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Says which deadline a run has, and judges a chain's deadline when it has come. */
@Component
class Deadlines {
    private final ConnectionSource database;
    private final ChainMonitor monitor;
    private final ChainEvents events;
    private final ApplicationEventPublisher publisher;

    Deadlines(
            ConnectionSource database, ChainMonitor monitor, ChainEvents events, ApplicationEventPublisher publisher) {
        this.database = database;
        this.monitor = monitor;
        this.events = events;
        this.publisher = publisher;
    }

    /** A run by hand has the next deadline only if it counts for it. */
    Optional<Instant> ofRun(ChainDefinition chain, @Nullable Instant scheduledFor, Instant start) {
        Timetable timetable = new Timetable(chain);
        if (scheduledFor != null) {
            return timetable.deadlineAfter(scheduledFor);
        }
        return timetable
                .deadlineAfter(start)
                .filter(deadline -> countsFrom(chain, timetable, deadline)
                        .filter(from -> !start.isBefore(from))
                        .isPresent());
    }

    /**
     * Also judges those that have passed since the first, while the server was down. A second try announces a miss
     * again, since the first may have ended before its alert was stored.
     */
    void judge(ChainDefinition chain, Instant first, Instant now) {
        Timetable timetable = new Timetable(chain);
        Instant missed = null;
        for (Instant deadline = first;
                !deadline.isAfter(now);
                deadline = timetable.deadlineAfter(deadline).orElseThrow()) {
            if (isMissed(chain, timetable, deadline)) {
                missed = deadline;
            }
        }
        if (missed != null) {
            events.announce(chain.name());
            publisher.publishEvent(new DeadlineMissed(monitor.readinessAt(chain.name(), now), missed));
        }
    }

    private boolean isMissed(ChainDefinition chain, Timetable timetable, Instant deadline) {
        Instant from = countsFrom(chain, timetable, deadline).orElse(null);
        if (from == null) {
            return false;
        }
        boolean undone = monitor.readiness(chain.name()).wasUndoneBy(deadline);
        return database.inTransaction(connection -> {
            boolean missed = undone || !DeadlineTable.hasGreenRun(connection, chain.name(), from, deadline);
            if (missed) {
                DeadlineTable.noteMiss(connection, chain.name(), deadline);
            }
            return missed;
        });
    }

    /** Empty if the deadline does not apply. A chain that got its schedule at 04:00 could not run at 02:00. */
    private Optional<Instant> countsFrom(ChainDefinition chain, Timetable timetable, Instant deadline) {
        return timetable
                .expectedFrom(deadline)
                .filter(from -> chain.schedule() == null
                        || !database.inTransaction(
                                connection -> ScheduleHistory.hasBegunAfter(connection, chain, from)));
    }
}

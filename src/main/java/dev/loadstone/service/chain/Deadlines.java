package dev.loadstone.service.chain;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.model.definition.ChainDefinition;
import java.time.Instant;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Judges a chain's deadline when it has come. */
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

    /**
     * Also judges those that have passed since, while the server was down. A second try announces a miss again, since
     * the first may have ended before its alert was stored.
     */
    void judgeFrom(ChainDefinition chain, Instant first) {
        Timetable timetable = new Timetable(chain);
        Instant missed = null;
        for (Instant deadline = first;
                !deadline.isAfter(Instant.now());
                deadline = timetable.deadlineAfter(deadline).orElseThrow()) {
            if (isMissed(chain, timetable, deadline)) {
                missed = deadline;
            }
        }
        if (missed != null) {
            events.announce(chain.name());
            publisher.publishEvent(new DeadlineMissed(monitor.readiness(chain.name()), missed));
        }
    }

    private boolean isMissed(ChainDefinition chain, Timetable timetable, Instant deadline) {
        return timetable
                .expectedFrom(deadline)
                .filter(from -> database.inTransaction(
                        connection -> DeadlineTable.judge(connection, chain.name(), from, deadline)))
                .isPresent();
    }
}

package dev.loadstone.abap.runtime.area;

import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.query.InstanceName;
import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.host.RoutineMessage;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;

/**
 * The surroundings of an automatic build. It sees nothing of the request that caused it but the clock and the user.
 *
 * @param building the instance to build, after those whose builders are waiting for it
 */
record BuilderHost(RoutineHost reader, DataAccess data, List<InstanceName> building) implements RoutineHost {

    @Override
    public long request() {
        return 0;
    }

    @Override
    public String user() {
        return reader.user();
    }

    @Override
    public ZonedDateTime startedAt() {
        return reader.startedAt();
    }

    @Override
    public Instant now() {
        return reader.now();
    }

    @Override
    public void message(RoutineMessage message) {
        reader.message(message);
    }

    @Override
    public boolean isCancelled() {
        return reader.isCancelled();
    }

    @Override
    public Budget budget() {
        return reader.budget();
    }
}

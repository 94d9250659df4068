package dev.loadstone.service.request;

import dev.loadstone.model.definition.DtpDefinition;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a request ran under: its DTP's, with any overrides.
 *
 * @param partition the partition that the request replaces, if it is such a reload
 * @param timeZone that of the chain that started the request, or else the server's; null if it was not recorded
 */
public record RequestSettings(
        DtpDefinition.Mode mode,
        int packageSize,
        int workers,
        DtpDefinition.Buffering buffering,
        DtpDefinition.Engine engine,
        boolean reloadsErrors,
        @Nullable String partition,
        @Nullable String timeZone) {

    /** The zone of the load's date and time. */
    public ZoneId zone() {
        return timeZone == null ? ZoneId.systemDefault() : ZoneId.of(timeZone);
    }
}

package dev.loadstone.model.definition;

import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Ordered;
import java.time.DateTimeException;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * DTPs that run together, in the order that follows from what each reads and writes.
 *
 * @param after for a load, further loads that it waits for
 * @param schedule five cron fields; null for a chain that is only started by hand or through the API
 * @param deadline the time of day by which a run should be green
 * @param timeZone of the schedule and the deadline; null for the server's
 */
public record ChainDefinition(
        Name name,
        String description,
        List<Name> loads,
        Map<Name, List<Name>> after,
        @Nullable String schedule,
        @Nullable LocalTime deadline,
        @Nullable ZoneId timeZone)
        implements Definition {

    public static final int MAX_LOADS = 500;

    public ChainDefinition {
        loads = List.copyOf(loads);
        after = Ordered.copyOf(after);
    }

    public ZoneId zone() {
        return timeZone == null ? ZoneId.systemDefault() : timeZone;
    }

    public static LocalTime parseDeadline(String text) {
        try {
            return LocalTime.parse(text, DateTimeFormatter.ofPattern("H:mm").withResolverStyle(ResolverStyle.STRICT));
        } catch (DateTimeException fault) {
            throw new InvalidValue(text, "is no time of day, such as 06:00");
        }
    }

    public static ZoneId parseZone(String text) {
        try {
            return ZoneId.of(text);
        } catch (DateTimeException fault) {
            throw new InvalidValue(text, "is no time zone, such as Europe/Berlin or UTC");
        }
    }

    @Override
    public ObjectKind kind() {
        return ObjectKind.CHAIN;
    }
}

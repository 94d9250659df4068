package dev.loadstone.monitor;

import dev.loadstone.model.DtpDefinition;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a request ran under: its DTP's, with any overrides.
 *
 * @param partition the partition that the request replaces, if it is such a reload
 */
public record RequestSettings(
        DtpDefinition.Mode mode,
        int packageSize,
        int workers,
        DtpDefinition.Buffering buffering,
        DtpDefinition.Engine engine,
        boolean reloadsErrors,
        @Nullable String partition) {}

package dev.loadstone.service.load;

import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.RequestSettings;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * What a caller may change for one load. A setting that is null is the DTP's.
 *
 * @param reloadErrors load the DTP's error stack in place of its source
 * @param partition replace this partition of the target from a full read
 */
public record LoadOptions(
        @Nullable Integer packageSize,
        @Nullable Integer workers,
        DtpDefinition.@Nullable Buffering buffering,
        DtpDefinition.@Nullable Engine engine,
        boolean reloadErrors,
        @Nullable Name partition) {
    public static final LoadOptions DEFAULT = new LoadOptions(null, null, null, null, false, null);
    public static final LoadOptions ERROR_STACK = new LoadOptions(null, null, null, null, true, null);

    static LoadOptions of(RequestSettings settings) {
        return new LoadOptions(
                settings.packageSize(),
                settings.workers(),
                settings.buffering(),
                settings.engine(),
                settings.reloadsErrors(),
                settings.partition() == null ? null : Name.ofId(settings.partition()));
    }

    RequestSettings appliedTo(DtpDefinition dtp, ZoneId zone) {
        if (reloadErrors && partition != null) {
            throw new Refusal("A load takes either the error stack or a partition, not both.");
        }
        DtpDefinition.Engine chosen = engine == null ? dtp.engine() : engine;
        return new RequestSettings(
                dtp.mode(),
                within(
                        "package-size",
                        packageSize == null ? dtp.packageSize() : packageSize,
                        DtpDefinition.MAX_PACKAGE_SIZE),
                within(
                        "workers",
                        workers == null ? Math.min(dtp.workers(), chosen.maxWorkers()) : workers,
                        chosen.maxWorkers()),
                buffering == null ? dtp.buffering() : buffering,
                chosen,
                reloadErrors,
                partition == null ? null : partition.id(),
                zone.getId());
    }

    private static int within(String setting, int value, int largest) {
        if (value < 1 || value > largest) {
            throw new Refusal(setting + " must be from 1 to " + largest + ", not " + value + ".");
        }
        return value;
    }
}

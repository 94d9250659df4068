package dev.loadstone.ui.dashboard;

import dev.loadstone.ui.parts.Formats;
import dev.loadstone.ui.parts.Tone;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One figure or setting of two requests.
 *
 * @param first a number or a text; null where the request has no such figure
 */
record ComparedLine(
        String label,
        Cell labelCell,
        Unit unit,
        @Nullable Object first,
        @Nullable Object second) {
    /** A duration that changes by less than this share, or these milliseconds, is not coloured. */
    private static final double NOTABLE_SHARE = 0.2;

    private static final double NOTABLE_MILLIS = 50;

    enum Unit {
        MILLIS,
        COUNT,
        SHARE,
        SETTING
    }

    Cell show(@Nullable Object value) {
        return value == null
                ? Cell.quiet(Formats.NONE)
                : Cell.of(value instanceof Number number ? format(number.doubleValue()) : value.toString());
    }

    Cell difference() {
        if (Objects.equals(first, second)) {
            return Cell.EMPTY;
        }
        if (unit == Unit.SETTING) {
            return Cell.badge(Tone.CAUTION, "Changed", null);
        }
        if (!(first instanceof Number from && second instanceof Number to)) {
            return Cell.EMPTY;
        }
        double before = from.doubleValue();
        double extra = to.doubleValue() - before;
        if (unit == Unit.SHARE) {
            return Cell.quiet(Wording.signed(Math.round(extra * 1000) / 10.0, points -> points + " points"));
        }
        boolean notable = unit == Unit.MILLIS && Math.abs(extra) > Math.max(NOTABLE_MILLIS, before * NOTABLE_SHARE);
        return new Cell.Toned(
                !notable ? Tone.NEUTRAL : extra > 0 ? Tone.NEGATIVE : Tone.POSITIVE,
                Wording.signed(extra, this::format));
    }

    private String format(double value) {
        return switch (unit) {
            case MILLIS -> Formats.duration(value);
            case COUNT, SETTING -> Wording.count(value);
            case SHARE -> Formats.percent((long) (value * 1_000_000), 1_000_000);
        };
    }
}

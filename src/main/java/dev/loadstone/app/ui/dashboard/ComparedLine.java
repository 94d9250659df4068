package dev.loadstone.app.ui.dashboard;

import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Tone;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One figure or setting of two requests.
 *
 * @param first a number or a text; null where the request has no such figure
 */
record ComparedLine(
        String label,
        ReportCell labelCell,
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

    ReportCell show(@Nullable Object value) {
        return value == null
                ? ReportCell.quiet(Formats.NONE)
                : ReportCell.of(value instanceof Number number ? format(number.doubleValue()) : value.toString());
    }

    ReportCell difference() {
        if (Objects.equals(first, second)) {
            return ReportCell.EMPTY;
        }
        if (unit == Unit.SETTING) {
            return ReportCell.badge(Tone.CAUTION, "Changed", null);
        }
        if (!(first instanceof Number from && second instanceof Number to)) {
            return ReportCell.EMPTY;
        }
        double before = from.doubleValue();
        double extra = to.doubleValue() - before;
        if (unit == Unit.SHARE) {
            return ReportCell.quiet(
                    DashboardWording.signed(Math.round(extra * 1000) / 10.0, points -> points + " points"));
        }
        boolean notable = unit == Unit.MILLIS && Math.abs(extra) > Math.max(NOTABLE_MILLIS, before * NOTABLE_SHARE);
        return new ReportCell.Toned(
                !notable ? Tone.NEUTRAL : extra > 0 ? Tone.NEGATIVE : Tone.POSITIVE,
                DashboardWording.signed(extra, this::format));
    }

    private String format(double value) {
        return switch (unit) {
            case MILLIS -> Formats.duration(value);
            case COUNT, SETTING -> DashboardWording.count(value);
            case SHARE -> Formats.percent((long) (value * 1_000_000), 1_000_000);
        };
    }
}

package dev.loadstone.engine.images;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.store.contribution.ContributionReader.Share;
import org.jspecify.annotations.Nullable;

/**
 * A row of a change log, and what is to become of it.
 *
 * @param source the name of its key; empty if the request keeps no contributions
 * @param share what the key had in the target before the request, if this is its first before image and that is known
 * @param asItWas a before image's row with its own signs, if code has to see it
 */
record Image(
        int record,
        String mode,
        String source,
        Treatment treatment,
        @Nullable Share share,
        @Nullable Row asItWas) {
    enum Treatment {
        /** It goes through the logic and is written. */
        LOAD,
        /** It takes back what its key has contributed. */
        TAKE_BACK,
        /** The same, but it also goes through the logic, for code that tests the record mode. */
        TAKE_BACK_AS_CODED,
        /** Its row goes through the logic once more, and the result is taken back. */
        WORK_OUT,
        /** It means nothing to the target. */
        IGNORE;

        boolean isReplayed() {
            return switch (this) {
                case WORK_OUT, TAKE_BACK_AS_CODED -> true;
                case LOAD, TAKE_BACK, IGNORE -> false;
            };
        }

        boolean takesBack() {
            return switch (this) {
                case TAKE_BACK, TAKE_BACK_AS_CODED, WORK_OUT -> true;
                case LOAD, IGNORE -> false;
            };
        }
    }

    static boolean isBefore(String mode) {
        return mode.equals("X") || mode.equals("R");
    }

    boolean deletes() {
        return mode.equals("R");
    }

    /** Whether code that tests the record mode has a say. */
    boolean isCoded() {
        return asItWas != null;
    }

    boolean isReplayed() {
        return treatment.isReplayed();
    }

    boolean skipsLogic() {
        return switch (treatment) {
            case TAKE_BACK, IGNORE -> true;
            case LOAD, TAKE_BACK_AS_CODED, WORK_OUT -> false;
        };
    }
}

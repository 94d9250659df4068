package dev.loadstone.service.load.retention;

import dev.loadstone.model.problem.Refusal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** For how many days each kind of detail is kept. Null is for ever. */
public record RetentionSettings(
        @Nullable Integer packageDays,
        @Nullable Integer fileDays,
        @Nullable Integer historyDays) {
    public static final int MOST_DAYS = 36_500;

    public RetentionSettings {
        for (Integer days : Arrays.asList(packageDays, fileDays, historyDays)) {
            if (days != null && (days < 1 || days > MOST_DAYS)) {
                throw new Refusal("A retention is from 1 to " + MOST_DAYS + " days, not " + days + ".");
            }
        }
    }
}

package dev.loadstone.data.source.file;

import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A setting with two possible values, which the whole file decides unless it is declared. Only a spelling decides,
 * never a field's type: 5,123 in a field with two decimals may be 5123, or have a decimal too many. Until the decision,
 * rows are read with a guess; when that turns out wrong, the file must be read again.
 */
final class InferredSetting<S> {
    private final String name;
    private final List<S> candidates;
    private final Set<S> guessed = new HashSet<>();
    private @Nullable FileFault ambiguity;
    private String evidence = "";

    /** Reads a text with one value of the setting: null if it is misspelled, InvalidValue if it does not fit. */
    @FunctionalInterface
    interface Reading<S> {
        @Nullable
        Object with(S setting);
    }

    InferredSetting(String name, List<S> values) {
        this.name = name;
        candidates = new ArrayList<>(values);
    }

    boolean isDecided() {
        return candidates.size() == 1;
    }

    S value() {
        return candidates.get(0);
    }

    /** Completes the sentence that a text is no number or date. */
    String describe() {
        return isDecided() ? " with " + name + " '" + value() + "'" + evidence : "";
    }

    /** The value, or null if the text is misspelled. A text that no candidate can read says nothing about them. */
    @Nullable
    Object read(long line, Field field, String text, Reading<S> reading) {
        if (isDecided()) {
            return reading.with(value());
        }
        Object first = attempt(reading, 0);
        Object second = attempt(reading, 1);
        if (first == null && second == null) {
            return null;
        }
        if (first == null || second == null) {
            evidence = ", which " + InvalidValue.quote(text) + " in row " + line + " implies";
            candidates.remove(first == null ? 0 : 1);
            return reading.with(value());
        }
        if (first instanceof InvalidValue misfit && second instanceof InvalidValue) {
            throw misfit;
        }
        if (first.equals(second)) {
            return first;
        }
        if (ambiguity == null) {
            ambiguity = new FileFault(
                    line,
                    field.name().toString(),
                    InvalidValue.quote(text) + " is ambiguous, and no other value of the file decides it."
                            + misfit(first, 0) + misfit(second, 1) + " Set " + name + " to '" + candidates.get(0)
                            + "' or '" + candidates.get(1) + "' in the source.");
        }
        // The guess is one that fits, so that the reading goes on to a value that may decide.
        boolean firstFits = !(first instanceof InvalidValue);
        guessed.add(candidates.get(firstFits ? 0 : 1));
        return firstFits ? first : second;
    }

    private String misfit(Object outcome, int candidate) {
        return outcome instanceof InvalidValue invalid
                ? " With " + name + " '" + candidates.get(candidate) + "' it " + invalid.fault() + "."
                : "";
    }

    private @Nullable Object attempt(Reading<S> reading, int candidate) {
        try {
            return reading.with(candidates.get(candidate));
        } catch (InvalidValue misfit) {
            return misfit;
        }
    }

    /** Whether the rows so far were read with a value that has since been ruled out. */
    boolean isOutdated() {
        return !guessed.isEmpty() && !candidates.containsAll(guessed);
    }

    void startOver() {
        guessed.clear();
        ambiguity = null;
    }

    /** At the end of the file: the first text that two possible values read differently. */
    Optional<FileFault> ambiguity() {
        return isDecided() ? Optional.empty() : Optional.ofNullable(ambiguity);
    }
}

package dev.loadstone.source.file;

import dev.loadstone.model.Field;
import dev.loadstone.model.InvalidValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A setting with two possible values, which the whole file decides unless it is declared. Rows are read with the first
 * value that is still possible; when that turns out wrong, the file must be read again.
 */
final class Setting<S> {
    private final String name;
    private final List<Candidate<S>> candidates = new ArrayList<>();
    private String evidence = "";
    private boolean outdated;

    /** Reads a text with one value of the setting: null if it is misspelled, InvalidValue if it does not fit. */
    @FunctionalInterface
    interface Reading<S> {
        @Nullable
        Object with(S setting);
    }

    private static final class Candidate<S> {
        private final S value;
        private boolean misfit;
        private @Nullable FileFault difference;

        Candidate(S value) {
            this.value = value;
        }
    }

    Setting(String name, List<S> values) {
        this.name = name;
        values.forEach(value -> candidates.add(new Candidate<>(value)));
    }

    boolean isDecided() {
        return candidates.size() == 1;
    }

    S value() {
        return preferred().value;
    }

    private Candidate<S> preferred() {
        return candidates.get(candidates.get(0).misfit && !isDecided() ? 1 : 0);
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
            settleOn(candidates.get(first == null ? 1 : 0));
            return reading.with(value());
        }
        if (!(first instanceof InvalidValue && second instanceof InvalidValue)) {
            weigh(line, field, text, first, second);
        }
        return reading.with(value());
    }

    private void weigh(long line, Field field, String text, Object first, Object second) {
        Candidate<S> used = preferred();
        candidates.get(0).misfit |= first instanceof InvalidValue;
        candidates.get(1).misfit |= second instanceof InvalidValue;
        if (candidates.get(0).misfit && candidates.get(1).misfit) {
            settleOn(candidates.get(0));
            outdated = true;
            return;
        }
        outdated |= !preferred().equals(used) && preferred().difference != null;
        Candidate<S> unused = candidates.get(preferred().equals(candidates.get(0)) ? 1 : 0);
        if (unused.difference == null && !first.equals(second)) {
            unused.difference = new FileFault(
                    line,
                    field.name().toString(),
                    InvalidValue.quote(text) + " is ambiguous, and no other value of the file decides it. Set " + name
                            + " to '" + candidates.get(0).value + "' or '" + candidates.get(1).value
                            + "' in the source.");
        }
    }

    private @Nullable Object attempt(Reading<S> reading, int candidate) {
        try {
            return reading.with(candidates.get(candidate).value);
        } catch (InvalidValue misfit) {
            return misfit;
        }
    }

    private void settleOn(Candidate<S> candidate) {
        outdated |= candidate.difference != null;
        candidates.retainAll(List.of(candidate));
    }

    /** Settles on the first value if nothing speaks against it but that some number then does not fit. */
    void distrustMisfits() {
        if (!isDecided() && candidates.get(0).misfit) {
            settleOn(candidates.get(0));
        }
    }

    /** Whether the rows so far were read with a value that has since been ruled out. */
    boolean isOutdated() {
        return outdated;
    }

    void startOver() {
        outdated = false;
        preferred().difference = null;
    }

    /** At the end of the file: the first text that two possible values read differently. */
    Optional<FileFault> ambiguity() {
        return isDecided() || candidates.get(0).misfit || candidates.get(1).misfit
                ? Optional.empty()
                : Optional.ofNullable(candidates.get(1).difference);
    }
}

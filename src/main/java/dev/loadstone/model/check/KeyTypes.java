package dev.loadstone.model.check;

import dev.loadstone.model.value.FieldType;
import java.util.Optional;

/** Knows which types of a source field lose their way in a store's field, once they are converted to its type. */
final class KeyTypes {
    private static final int DATE_DIGITS = 8;
    private static final int TIME_DIGITS = 6;

    private KeyTypes() {}

    /** The reason and the remedy, as sentences. */
    static Optional<String> whyNoMatch(FieldType source, FieldType store) {
        return switch (store.kind()) {
            case CHAR, STRING -> store.alpha() ? inPaddedText(source, store) : inPlainText(source, store);
            case NUMC -> calendarIn(source, store.length());
            case DEC -> calendarIn(source, store.length() - store.scale());
            case DATE -> inCalendar(source, DATE_DIGITS, "date");
            case TIME -> inCalendar(source, TIME_DIGITS, "time");
            case INT, INT8, FLOAT -> Optional.empty();
        };
    }

    private static Optional<String> inPaddedText(FieldType source, FieldType store) {
        return source.scale() > 0
                ? Optional.of("A number with decimals never equals a key of digits. Give both fields the same type.")
                : calendarIn(source, store.length());
    }

    private static Optional<String> inPlainText(FieldType source, FieldType store) {
        int room = store.kind() == FieldType.Kind.STRING ? Integer.MAX_VALUE : store.length();
        if (source.isNumber()) {
            return Optional.of("A number has no leading zeros, so 4711 would not find 0000004711."
                    + " Give both fields the same type, or make the store's field zero-padded (alpha).");
        }
        if ((source.alpha() || source.kind() == FieldType.Kind.NUMC) && source.length() > room) {
            return Optional.of("Digits are padded to " + source.length() + " places, and so never fit."
                    + " Give both fields the same type, or make the store's field zero-padded (alpha).");
        }
        return calendarIn(source, room);
    }

    private static Optional<String> calendarIn(FieldType source, int room) {
        int digits = switch (source.kind()) {
            case DATE -> DATE_DIGITS;
            case TIME -> TIME_DIGITS;
            case CHAR, NUMC, STRING, INT, INT8, DEC, FLOAT -> 0;
        };
        return digits > room
                ? Optional.of("A " + source + " has " + digits + " digits, and so never fits."
                        + " Match a source field that holds only the part that the store has.")
                : Optional.empty();
    }

    private static Optional<String> inCalendar(FieldType source, int digits, String noun) {
        boolean never = switch (source.kind()) {
            case CHAR -> source.length() < digits;
            case NUMC -> source.length() != digits;
            case STRING, INT, INT8, DEC, FLOAT, DATE, TIME -> false;
        };
        return never
                ? Optional.of("A " + noun + " has " + digits + " digits, so no value of the source is one.")
                : Optional.empty();
    }
}

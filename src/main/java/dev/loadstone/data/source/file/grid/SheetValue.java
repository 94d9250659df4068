package dev.loadstone.data.source.file.grid;

import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Texts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;

/** A cell of a workbook that is no text, and so depends on no setting. Its string is what a user would see. */
public sealed interface SheetValue {
    /** The value as {@link Values#parse} reads it for the type. */
    String textFor(FieldType type);

    /**
     * A cell that a merged one covers.
     *
     * @param value of the first cell
     * @param line of the first cell
     * @param sideways whether the first cell is in another column
     */
    record Merged(Object value, long line, boolean sideways) implements SheetValue {
        /** A key that spans rows holds for each of them. An amount may be that of each, or of all together. */
        public Object valueFor(FieldType type) {
            if (sideways) {
                throw new InvalidValue(
                        "", "is merged with a cell to its left, whose value may be meant for both. Unmerge them");
            }
            if (type.isNumber()) {
                throw new InvalidValue(
                        toString(), "is merged over several rows, and would count in each. Unmerge the cells");
            }
            return value;
        }

        @Override
        public String textFor(FieldType type) {
            return valueFor(type) instanceof SheetValue typed ? typed.textFor(type) : value.toString();
        }

        @Override
        public String toString() {
            return sideways ? "" : value.toString();
        }
    }

    record Missing(String shown, String fault) implements SheetValue {
        @Override
        public String textFor(FieldType type) {
            throw new InvalidValue(shown, fault);
        }

        @Override
        public String toString() {
            return shown;
        }
    }

    /** A number, with the digits that its format shows at least, as 000000 does for a key. */
    record Amount(BigDecimal stored, int digits) implements SheetValue {
        /** A spreadsheet keeps 15 digits; what its double holds beyond them is noise. */
        private static final MathContext KEPT = new MathContext(15, RoundingMode.HALF_EVEN);

        private static final BigDecimal NOISE = new BigDecimal("1E-9");
        private static final int DIGITS_OF_A_DIFFERENCE = 12;

        public Amount {
            stored = Math.abs(stored.scale()) > 400 ? BigDecimal.valueOf(stored.doubleValue()) : stored;
        }

        @Override
        public String textFor(FieldType type) {
            if (type.kind() == FieldType.Kind.FLOAT) {
                return stored.toString();
            }
            if (stored.precision() - stored.scale() > KEPT.getPrecision()) {
                throw new InvalidValue(toString(), "has more than the 15 digits that a number cell keeps");
            }
            if (!type.isNumber()) {
                return toString();
            }
            // A difference such as 100.1 - 100 moves the noise into the kept digits.
            BigDecimal kept = stored.round(KEPT).stripTrailingZeros();
            BigDecimal nearest = stored.setScale(type.scale(), RoundingMode.HALF_UP);
            boolean noisy = kept.precision() >= DIGITS_OF_A_DIFFERENCE
                    && stored.subtract(nearest)
                                    .abs()
                                    .compareTo(NOISE.min(nearest.ulp().movePointLeft(3)))
                            < 0;
            return (noisy ? nearest : kept).toPlainString();
        }

        @Override
        public String toString() {
            String text = stored.round(KEPT).stripTrailingZeros().toPlainString();
            return Texts.isDigits(text) ? "0".repeat(Math.max(0, digits - text.length())) + text : text;
        }
    }

    /** Days since the workbook's epoch, with the time of day as their fraction. */
    record Moment(BigDecimal serial, boolean from1904) implements SheetValue {
        private static final int SECONDS_PER_DAY = 86_400;
        private static final int DAY_AFTER_9999 = 2_958_466;
        /** Spreadsheets count a 29 February 1900, which never was. */
        private static final int FALSE_LEAP_DAY = 60;

        public static boolean isSerial(BigDecimal number) {
            return number.signum() >= 0 && number.doubleValue() < DAY_AFTER_9999;
        }

        boolean hasDate() {
            return seconds() >= SECONDS_PER_DAY;
        }

        boolean hasTime() {
            return seconds() % SECONDS_PER_DAY != 0;
        }

        @Override
        public String textFor(FieldType type) {
            return switch (type.kind()) {
                case DATE -> hasTime() ? refuse("has a time of day, which a date would cut off") : date();
                case TIME -> hasDate() && seconds() != SECONDS_PER_DAY ? refuse("is a date, not a time") : time();
                case CHAR, STRING -> toString();
                case NUMC, INT, INT8, DEC, FLOAT -> refuse("is a date or time, not a number");
            };
        }

        private String refuse(String fault) {
            throw new InvalidValue(toString(), fault);
        }

        private long seconds() {
            return Math.round(serial.doubleValue() * SECONDS_PER_DAY);
        }

        private String date() {
            long days = seconds() / SECONDS_PER_DAY;
            if (from1904) {
                return LocalDate.of(1904, 1, 1).plusDays(days).toString();
            }
            if (days == 0 || days == FALSE_LEAP_DAY) {
                return days == 0 ? "" : "1900-02-29";
            }
            return LocalDate.of(1899, 12, days < FALSE_LEAP_DAY ? 31 : 30)
                    .plusDays(days)
                    .toString();
        }

        private String time() {
            return Dates.formatTime(
                    Dates.timeOf((int) (seconds() == SECONDS_PER_DAY ? SECONDS_PER_DAY : seconds() % SECONDS_PER_DAY)));
        }

        @Override
        public String toString() {
            return !hasDate() ? time() : hasTime() ? date() + " " + time() : date();
        }
    }
}

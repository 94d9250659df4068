package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.host.BudgetMeter;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Conversions;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.FieldType;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** The statements that join, split and rearrange text. A width of -1 stands for a string. */
public final class TextChanges {
    private static final TableType PIECES = TableType.standard(Scalar.STRING);

    private static final int MESSAGE_VARIABLE_LENGTH = 50;

    private TextChanges() {}

    public static String concat(String left, String right) {
        BudgetMeter.reserve(2L * left.length() + 2L * right.length());
        return left.concat(right);
    }

    public static String join(String separator, String... parts) {
        long length = (long) separator.length() * parts.length;
        for (String part : parts) {
            length += part.length();
        }
        BudgetMeter.reserve(2 * length);
        return String.join(separator, parts);
    }

    public static String joinLines(Table table, String separator, boolean respectingBlanks) {
        return join(
                separator,
                table.rows().stream()
                        .map(table::cellOf)
                        .map(cell -> respectingBlanks ? cell.padded() : cell.text())
                        .toArray(String[]::new));
    }

    /** At most so many pieces, of which the last takes the rest. Those of a text field lose their trailing blanks. */
    public static Table split(String text, int width, String separator, int most) {
        Table pieces = Table.of(PIECES);
        int start = 0;
        while (start < text.length()) {
            int end = separator.isEmpty() || pieces.size() == most - 1 ? -1 : text.indexOf(separator, start);
            Row row = pieces.newLine();
            String piece = text.substring(start, end < 0 ? text.length() : end);
            row.setText(0, width < 0 ? piece : Chars.trimmed(piece));
            pieces.add(row);
            BudgetMeter.reserve(pieces.size() % 65_536 == 0 ? pieces.size() * 80L : 0);
            start = end < 0 ? text.length() : end + separator.length();
        }
        return pieces;
    }

    public static String piece(Table pieces, int position) {
        return position < pieces.size() ? pieces.row(position).text(0) : "";
    }

    public static String shift(String text, int places, boolean left, boolean circular) {
        if (places <= 0 || (circular && text.isEmpty())) {
            return text;
        }
        if (circular) {
            int cut = left ? places % text.length() : text.length() - places % text.length();
            return text.substring(cut) + text.substring(0, cut);
        }
        BudgetMeter.reserve(left ? 0 : places);
        return left ? text.substring(Math.min(places, text.length())) : " ".repeat(places) + text;
    }

    public static String shiftUpTo(Run run, String text, String wanted, boolean left, boolean circular) {
        int found = text.indexOf(wanted);
        run.setSubrc(found < 0 ? 4 : 0);
        return found < 0 ? text : shift(text, left ? found : text.length() - found - wanted.length(), left, circular);
    }

    public static String shiftDeleting(String text, String mask, boolean leading) {
        int count = 0;
        while (count < text.length() && mask.indexOf(text.charAt(leading ? count : text.length() - 1 - count)) >= 0) {
            count++;
        }
        return leading ? text.substring(count) : " ".repeat(count) + text.substring(0, text.length() - count);
    }

    public static String condense(String text, boolean noGaps) {
        return text.indexOf(' ') < 0 ? text : TextFunctions.condense(text, " ", " ", noGaps ? "" : " ");
    }

    /** Character by character, so that the length stays, as in ABAP. */
    public static String toCase(String text, boolean upper) {
        char[] characters = text.toCharArray();
        for (int index = 0; index < characters.length; index++) {
            characters[index] =
                    upper ? Character.toUpperCase(characters[index]) : Character.toLowerCase(characters[index]);
        }
        return new String(characters);
    }

    public static String translate(String text, String pairs) {
        char[] characters = text.toCharArray();
        for (int index = 0; index < characters.length; index++) {
            for (int pair = 0; pair + 1 < pairs.length(); pair += 2) {
                if (pairs.charAt(pair) == characters[index]) {
                    characters[index] = pairs.charAt(pair + 1);
                    break;
                }
            }
        }
        return new String(characters);
    }

    public static String overlay(Run run, String text, String overlay, String only) {
        char[] characters = text.toCharArray();
        run.setSubrc(4);
        for (int index = 0; index < Math.min(characters.length, overlay.length()); index++) {
            if (only.indexOf(characters[index]) >= 0) {
                characters[index] = overlay.charAt(index);
                run.setSubrc(0);
            }
        }
        return new String(characters);
    }

    /** A length of -1 means the rest. */
    public static String replaceSection(String text, int offset, int length, String replacement) {
        int end = offset + Chars.part(text, Scalar.STRING, offset, length).length();
        return join("", text.substring(0, offset), replacement, text.substring(end));
    }

    /** The obsolete REPLACE ... WITH ... INTO. */
    public static String replaceFirst(Run run, String text, String pattern, String replacement) {
        int found = text.indexOf(pattern);
        run.setSubrc(found < 0 ? 4 : 0);
        return found < 0 ? text : replaceSection(text, found, pattern.length(), replacement);
    }

    /** UNPACK: the digits without sign or point, filled with zeros to the width. */
    public static String unpack(Cell source, int width) {
        boolean decimal = !source.type().is(Scalar.Kind.F);
        BigDecimal number = (BigDecimal) source.as(Scalar.EXACT);
        String digits = (decimal
                        ? number.setScale(Math.max(0, number.scale()))
                        : number.setScale(0, RoundingMode.HALF_UP))
                .unscaledValue()
                .abs()
                .toString();
        return Chars.zeroPadded(digits, width < 0 ? FieldType.MAX_DIGITS : width);
    }

    /** PACK takes only the digits. A packed target sets the decimal point, and drops the first digits if it is short. */
    public static BigDecimal pack(String text, Cell target) {
        BigDecimal whole = (BigDecimal) Conversions.convert(text.replace(".", ""), Scalar.STRING, Scalar.EXACT);
        return target.type() instanceof Scalar packed && packed.is(Scalar.Kind.P)
                ? whole.remainder(BigDecimal.TEN.pow(packed.length())).movePointLeft(packed.decimals())
                : whole;
    }

    /** The part of a message's text that goes into one of its variables, counted from 0. */
    public static String messageVariable(String text, int index) {
        return text.substring(Math.min(text.length(), index * MESSAGE_VARIABLE_LENGTH));
    }

    /** CLEAR WITH. */
    public static String filled(String text, String filler) {
        return (filler.isEmpty() ? " " : filler.substring(0, 1)).repeat(text.length());
    }

    /** Each digit's complement to nine. */
    public static String inverted(String date) {
        return translate(date, "09182736455463728190");
    }

    /** BIT-AND, BIT-OR or BIT-XOR, by its last word. */
    public static String bits(String operator, String left, String right) {
        StringBuilder result = new StringBuilder();
        for (int index = 0; index < Math.max(left.length(), right.length()); index++) {
            int one = index < left.length() ? Character.digit(left.charAt(index), 16) : 0;
            int other = index < right.length() ? Character.digit(right.charAt(index), 16) : 0;
            int digit = operator.equals("AND") ? one & other : operator.equals("OR") ? one | other : one ^ other;
            result.append(Character.toUpperCase(Character.forDigit(digit, 16)));
        }
        return result.toString();
    }
}

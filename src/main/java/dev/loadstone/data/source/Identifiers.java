package dev.loadstone.data.source;

import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.FieldType.Kind;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Texts;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a column writes its identifiers, and the type in which they match those of other files and tables. One export
 * has 4711 where another has 0000004711, and a zero-padded type makes them one value.
 */
public final class Identifiers {
    public static final int USUAL_LENGTH = 10;

    private static final int LONGEST_PADDED = 20;
    private static final int DIGITS_IN_INT = 9;
    private static final Pattern NAME = Pattern.compile(".*(ID|KEY|CODE|NR|NUMBER)"
            + "|(.*_)?(NO|NUM|DOC|ITEM|CUSTOMER|VENDOR|SUPPLIER|MATERIAL|PRODUCT|ARTICLE|PLANT|ACCOUNT)");
    private static final Pattern PLAIN_WORD = Pattern.compile(".*(PAID|VALID|VOID)");

    /** Digits that are neither counted nor padded: 1010 is another postal code than 01010. */
    private static final Pattern LITERAL =
            Pattern.compile(".*(ZIP|POSTAL_?CODE|POST_?CODE|PLZ|PHONE)|.*(PHONE|FAX|HOUSE)_?(NO|NR|NUMBER)");

    private int longest;
    private int fewestDigits = Integer.MAX_VALUE;
    private int mostDigits;
    private boolean leadingZero;
    private boolean onlyDigits = true;

    /** Whether a column of this name holds keys, even if they look like numbers. */
    public static boolean isNamedAsKey(Name column) {
        return LITERAL.matcher(column.id()).matches()
                || (NAME.matcher(column.id()).matches()
                        && !PLAIN_WORD.matcher(column.id()).matches());
    }

    public void add(String text) {
        longest = Math.max(longest, text.length());
        if (Texts.isDigits(text)) {
            fewestDigits = Math.min(fewestDigits, text.length());
            mostDigits = Math.max(mostDigits, text.length());
            leadingZero |= text.length() > 1 && text.charAt(0) == '0';
        } else if (!text.isEmpty()) {
            onlyDigits = false;
        }
    }

    public boolean hasLeadingZero() {
        return leadingZero;
    }

    public boolean areAllDigits() {
        return onlyDigits;
    }

    /** The length to which all values made of digits are padded, if they are. */
    public OptionalInt paddedLength() {
        return leadingZero && fewestDigits == mostDigits && longest == mostDigits
                ? OptionalInt.of(mostDigits)
                : OptionalInt.empty();
    }

    /**
     * The type to propose.
     *
     * @param usual the type that the values would get if they were no identifiers
     * @param known the type in which a field of this name matches what is stored already
     */
    public FieldType type(Name column, FieldType usual, @Nullable FieldType known) {
        // Where 007 stands beside 7, the zeros may be what tells two things apart.
        boolean zerosCount = leadingZero && paddedLength().isEmpty();
        if (mostDigits == 0 || zerosCount || LITERAL.matcher(column.id()).matches() || !mayIdentify(usual)) {
            return usual;
        }
        if (known != null && fitInto(known)) {
            return known;
        }
        if (leadingZero) {
            return FieldType.alpha(mostDigits);
        }
        if (known != null && !known.alpha() && isText(known)) {
            // The stored values are not padded, so these must not be either.
            return isText(usual) ? usual : FieldType.character(LONGEST_PADDED);
        }
        boolean identifies = isNamedAsKey(column) || (known != null && isText(usual));
        if (!identifies || longest > LONGEST_PADDED) {
            return usual;
        }
        boolean isShortText = usual.kind() == Kind.CHAR && usual.length() <= LONGEST_PADDED;
        return FieldType.alpha(isShortText ? usual.length() : longest <= USUAL_LENGTH ? USUAL_LENGTH : LONGEST_PADDED);
    }

    private static boolean isText(FieldType type) {
        return type.kind() == Kind.CHAR || type.kind() == Kind.STRING;
    }

    private boolean mayIdentify(FieldType usual) {
        return switch (usual.kind()) {
            case CHAR, STRING -> true;
            case INT, INT8 -> onlyDigits;
            case NUMC, DEC, FLOAT, DATE, TIME -> false;
        };
    }

    /** Whether the type takes every value, and drops no leading zero. */
    private boolean fitInto(FieldType type) {
        return switch (type.kind()) {
            case CHAR -> longest <= type.length() && (type.alpha() || !leadingZero);
            case NUMC -> onlyDigits && longest <= type.length();
            case STRING -> !leadingZero;
            case INT -> onlyDigits && !leadingZero && longest <= DIGITS_IN_INT;
            case INT8 -> onlyDigits && !leadingZero && longest <= FieldType.MAX_DIGITS_IN_LONG;
            case DEC, FLOAT, DATE, TIME -> false;
        };
    }
}

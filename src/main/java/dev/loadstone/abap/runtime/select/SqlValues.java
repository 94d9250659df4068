package dev.loadstone.abap.runtime.select;

import dev.loadstone.abap.query.HostRows;
import dev.loadstone.abap.query.RangeLine;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Conversions;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Storage;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Conversions between ABAP data and the values of a query. */
public final class SqlValues {
    /** Holds any number that is compared with a numc. */
    public static final Scalar ALL_DIGITS = Scalar.numc(64);

    private static final String ZEROS = (String) ALL_DIGITS.initialValue();
    private static final List<String> RANGE_COMPONENTS = List.of("SIGN", "OPTION", "LOW", "HIGH");

    private SqlValues() {}

    public static Object convert(Object value, Type from, FieldType to) {
        return mayLoseDigits(from, to)
                ? digits((String) Conversions.convert(value, from, ALL_DIGITS), to.length())
                : Conversions.convert(value, from, Scalar.of(to));
    }

    /** ABAP's conversion cuts a numc on the left, which could make one key of another. */
    public static boolean mayLoseDigits(Type from, FieldType to) {
        return to.kind() == FieldType.Kind.NUMC
                && to.length() < ALL_DIGITS.length()
                && !(from instanceof Scalar scalar
                        && scalar.isCharacterLike()
                        && !scalar.isString()
                        && scalar.length() <= to.length());
    }

    /** {@link #ALL_DIGITS} as a shorter numc or, if they do not fit, as a value that is greater than any such. */
    public static String digits(String all, int length) {
        int surplus = all.length() - length;
        return all.regionMatches(0, ZEROS, 0, surplus) ? all.substring(surplus) : "9".repeat(length + 1);
    }

    public static Object rows(Table table) {
        return new HostRows(table.rows());
    }

    public static int count(int count) {
        if (count < 0) {
            throw AbapException.fatal("Expected a number from 0 in this SELECT, but found " + count);
        }
        return count;
    }

    /** INTO cuts surplus decimals off, where an assignment would round. */
    public static boolean cutsDecimals(Scalar column, Scalar target) {
        return column.decimals() > target.decimals()
                && (target.is(Scalar.Kind.P) || target.is(Scalar.Kind.I) || target.is(Scalar.Kind.INT8));
    }

    public static BigDecimal cut(BigDecimal number, int decimals) {
        return number.setScale(decimals, RoundingMode.DOWN);
    }

    /** The type of LOW, or null if the row is not that of a ranges table. */
    public static @Nullable Type boundOfRanges(Type row) {
        if (!(row instanceof Structure line) || RANGE_COMPONENTS.stream().anyMatch(name -> line.slotOf(name) < 0)) {
            return null;
        }
        boolean flags = Stream.of("SIGN", "OPTION")
                .allMatch(name -> line.typeAt(line.slotOf(name)).storage() == Storage.TEXT);
        return flags ? line.typeAt(line.slotOf("LOW")) : null;
    }

    /** A ranges table as the value of a parameter: the previous value if it is equal, so that guesses share it. */
    public static Object ranges(Table table, FieldType boundType, Object previous) {
        Structure line = table.type().line();
        if (boundOfRanges(line) == null) {
            throw AbapException.fatal("Expected a ranges table after IN, found a " + table.type());
        }
        int[] slots = RANGE_COMPONENTS.stream().mapToInt(line::slotOf).toArray();
        List<RangeLine> lines = new ArrayList<>();
        for (Row row : table.rows()) {
            String sign = row.text(slots[0]);
            RangeLine.Option option = option(sign, row.text(slots[1]));
            boolean pattern = option == RangeLine.Option.CP || option == RangeLine.Option.NP;
            boolean interval = option == RangeLine.Option.BT || option == RangeLine.Option.NB;
            if (pattern && boundType.isNumber()) {
                throw AbapException.fatal(
                        "The option " + option + " of a ranges table cannot be used on a column of numbers");
            }
            Object low = convert(row.get(slots[2]), line.typeAt(slots[2]), pattern ? FieldType.STRING : boundType);
            Object high = interval ? convert(row.get(slots[3]), line.typeAt(slots[3]), boundType) : low;
            lines.add(new RangeLine(sign.equals("I"), option, low, high));
        }
        return lines.equals(previous) ? previous : lines;
    }

    private static RangeLine.Option option(String sign, String word) {
        for (RangeLine.Option option : RangeLine.Option.values()) {
            if (option.name().equals(word) && (sign.equals("I") || sign.equals("E"))) {
                return option;
            }
        }
        throw AbapException.fatal("A line of the ranges table has the sign '" + sign + "' and the option '" + word
                + "'; expected I or E, and one of " + Arrays.toString(RangeLine.Option.values()));
    }
}

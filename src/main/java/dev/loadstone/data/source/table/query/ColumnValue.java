package dev.loadstone.data.source.table.query;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Numbers;
import dev.loadstone.model.value.Values;
import java.io.Serializable;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A field and the column that it is read from. The two need not have the same type.
 *
 * @param zone in which the column's moments become the field's date or time; null if the field takes no such part
 */
public record ColumnValue(
        Field field,
        int slot,
        SourceColumn column,
        @Nullable ZoneId zone) implements Serializable {
    private static final Pattern MOMENT =
            Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)(?: (\\d\\d:\\d\\d:\\d\\d)(\\.\\d+)?)?(?:\\+00)?");
    private static final int DATE_DIGITS = 8;
    private static final int DATE_LENGTH = 10;
    private static final int MOMENT_DIGITS = 14;
    private static final int MOMENT_LENGTH = 19;

    public static List<ColumnValue> of(SourceTable table, SourceDefinition source) throws SQLException {
        List<Field> fields = source.originFields();
        List<SourceColumn> columns = table.describe(table.columnsOf(source.columnsOf(Field.names(fields))));
        return IntStream.range(0, fields.size())
                .mapToObj(index -> new ColumnValue(
                        fields.get(index),
                        source.fields().indexOf(fields.get(index)),
                        columns.get(index),
                        zoneOf(source, fields.get(index), columns.get(index))))
                .toList();
    }

    private static @Nullable ZoneId zoneOf(SourceDefinition source, Field field, SourceColumn column) {
        boolean takesPart = field.type().kind() == FieldType.Kind.TIME || takesOnlyTheDate(field.type());
        if (column.kind() != SourceColumn.Kind.ZONED_TIMESTAMP || !takesPart) {
            return null;
        }
        ZoneId zone = source.origin() instanceof SourceDefinition.TableOrigin table ? table.timeZone() : null;
        if (zone == null) {
            throw new Refusal("The column " + column.name() + " holds moments, and the date or time that the field "
                    + field.name() + " takes from them depends on a time zone. Give the table of " + source.name()
                    + " a time-zone, such as Europe/Berlin or UTC.");
        }
        return zone;
    }

    private static boolean takesOnlyTheDate(FieldType type) {
        return type.kind() == FieldType.Kind.DATE || room(type) < MOMENT_DIGITS;
    }

    private static int room(FieldType type) {
        return switch (type.kind()) {
            case INT -> DATE_DIGITS;
            case CHAR, NUMC, DEC -> type.length();
            case STRING, INT8, FLOAT, DATE, TIME -> Integer.MAX_VALUE;
        };
    }

    /** Sets the field from the column's text, or tells the collector why it cannot. */
    void read(String text, Row row, PackageBuilder collector) {
        try {
            row.set(slot, Values.parse(field.type(), text.isEmpty() ? text : adapted(text)));
        } catch (InvalidValue invalid) {
            row.set(slot, field.type().initialValue());
            collector.misfit(slot, new InvalidValue(text, invalid.fault()));
        }
    }

    private String adapted(String text) {
        FieldType type = field.type();
        return switch (column.kind()) {
            case BOOLEAN -> flag(text.equals("true") || text.equals("1"));
            case DATE, TIMESTAMP, ZONED_TIMESTAMP -> moment(text);
            case TIME -> {
                String seconds = text.substring(0, Math.min(text.length(), DATE_DIGITS));
                yield wantsDigits(DATE_DIGITS) ? seconds.replace(":", "") : seconds;
            }
            case DECIMAL, FLOAT ->
                type.kind() == FieldType.Kind.NUMC
                        ? Numbers.parse(text).stripTrailingZeros().toPlainString()
                        : text;
            case TEXT, PADDED_TEXT, INTEGER, OTHER -> text;
        };
    }

    /** ABAP's truth values are X and blank. */
    private String flag(boolean value) {
        if (wantsDigits(0)) {
            return value ? "1" : "0";
        }
        return value ? "X" : "";
    }

    /** As much of a date or timestamp as the field is made for. */
    private String moment(String text) {
        if (text.equals("-infinity")) {
            return "";
        }
        Matcher parts = MOMENT.matcher(text.equals("infinity") ? "9999-12-31" : text);
        if (!parts.matches()) {
            throw new InvalidValue(text, "is outside the years 1 to 9999");
        }
        FieldType type = field.type();
        String date = parts.group(1);
        String time = Objects.requireNonNullElse(parts.group(2), "00:00:00");
        String fraction = Objects.requireNonNullElse(parts.group(3), "");
        // The calendar's first and last day mean "never" and "for ever" in every zone.
        if (zone != null && !date.equals("0001-01-01") && !date.equals("9999-12-31")) {
            ZonedDateTime local = LocalDateTime.parse(date + "T" + time)
                    .atOffset(ZoneOffset.UTC)
                    .atZoneSameInstant(zone);
            date = local.toLocalDate().toString();
            time = DateTimeFormatter.ISO_LOCAL_TIME.format(local);
        }
        if (type.kind() == FieldType.Kind.TIME) {
            return time;
        }
        if (column.kind() == SourceColumn.Kind.DATE || takesOnlyTheDate(type)) {
            return wantsDigits(DATE_LENGTH) ? date.replace("-", "") : date;
        }
        if (wantsDigits(MOMENT_LENGTH)) {
            return date.replace("-", "") + time.replace(":", "") + cut(fraction, type.scale() + 1);
        }
        return date + " " + time + cut(fraction, room(type) - MOMENT_LENGTH);
    }

    private static String cut(String fraction, int length) {
        return length < 2 ? "" : fraction.substring(0, Math.min(length, fraction.length()));
    }

    /** Whether the field is numeric, or is a char too short for the spelling with separators. */
    private boolean wantsDigits(int spelledLength) {
        FieldType type = field.type();
        return switch (type.kind()) {
            case NUMC, INT, INT8, DEC, FLOAT -> true;
            case CHAR -> type.length() < spelledLength;
            case STRING, DATE, TIME -> false;
        };
    }
}

package dev.loadstone.source.table;

import dev.loadstone.model.FieldType;
import dev.loadstone.model.InvalidValue;
import dev.loadstone.model.Name;
import dev.loadstone.model.Refusal;
import dev.loadstone.model.Texts;
import dev.loadstone.model.Words;
import dev.loadstone.sql.Sql;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The column by which a table's delta is found. Its values are kept as text, and compared by the database. */
final class DeltaColumn {
    private final Column column;
    private final Scale scale;
    private final boolean postgres;
    private final String expression;

    private enum Scale {
        NUMBER,
        DATE,
        TIMESTAMP,
        TEXT
    }

    /** The type is that of the field, if the source has the column as one. */
    DeltaColumn(Column column, @Nullable FieldType type, boolean postgres) {
        this.column = column;
        this.postgres = postgres;
        boolean numberInText =
                column.isText() && type != null && (type.isNumber() || type.kind() == FieldType.Kind.NUMC);
        scale = switch (column.kind()) {
            case INTEGER, DECIMAL -> Scale.NUMBER;
            case DATE -> Scale.DATE;
            case TIMESTAMP, ZONED_TIMESTAMP -> Scale.TIMESTAMP;
            case TEXT, PADDED_TEXT -> numberInText ? Scale.NUMBER : Scale.TEXT;
            default ->
                throw new Refusal("The column " + column.name()
                        + " cannot be a delta-field: it must be an exact number, a date, a timestamp or text.");
        };
        // As text, 10 would come before 9.
        expression = numberInText ? "CAST(NULLIF(RTRIM(" + column.sql() + "), '') AS DECIMAL(38, 7))" : column.sql();
    }

    Column column() {
        return column;
    }

    /** Differs between two columns whose marks mean different things. */
    String identity() {
        return Name.of(column.name()).id() + " " + Words.of(scale);
    }

    /** The rows from the value on. Those without a value always belong to them, since nothing says when they came. */
    Fragment from(@Nullable String lowest) {
        return lowest == null
                ? Fragment.ALWAYS
                : Fragment.of(expression + " >= ").then(constant(lowest)).or(Fragment.of(expression + " IS NULL"));
    }

    private Fragment constant(String text) {
        if (postgres) {
            return Fragment.of(scale == Scale.NUMBER ? new BigDecimal(text).toPlainString() : Sql.literal(text));
        }
        return Fragment.parameter(
                switch (scale) {
                    case NUMBER -> new BigDecimal(text);
                    case DATE -> LocalDate.parse(text);
                    case TIMESTAMP ->
                        column.kind() == Column.Kind.TIMESTAMP
                                ? timestamp(text)
                                : timestamp(text).atOffset(ZoneOffset.UTC);
                    case TEXT -> text;
                });
    }

    /** Where the next delta starts: the safety interval before the highest value, but never before this one's start. */
    @Nullable
    String nextLowest(Connection connection, String table, @Nullable String lowest, long safety) throws SQLException {
        String highest = Fragment.of("SELECT MAX(" + expression + ") FROM " + table + " WHERE ")
                .then(from(lowest))
                .single(connection, row -> column.text(row, 1));
        if (highest.isBlank()) {
            return lowest;
        }
        try {
            return switch (scale) {
                case NUMBER ->
                    later(lowest, BigDecimal::new, new BigDecimal(highest).subtract(BigDecimal.valueOf(safety)))
                            .stripTrailingZeros()
                            .toPlainString();
                case DATE ->
                    later(lowest, LocalDate::parse, LocalDate.parse(highest).minusDays(safety))
                            .toString();
                case TIMESTAMP ->
                    later(lowest, DeltaColumn::timestamp, timestamp(highest).minusSeconds(safety))
                            .toString();
                case TEXT -> safety == 0 ? highest : later(lowest, text -> text, before(highest, safety));
            };
        } catch (DateTimeException | NumberFormatException unusable) {
            throw new Refusal("The highest value of the delta-field " + column.name() + " is "
                    + InvalidValue.quote(highest) + ", from which no next delta could start"
                    + (safety == 0 ? "." : " with a safety interval of " + safety + "."));
        }
    }

    /** Text has an interval if it spells a date (days) or a timestamp (seconds), as SAP's tables do. */
    private static String before(String highest, long safety) {
        if (highest.length() <= "yyyy-MM-dd".length()) {
            DateTimeFormatter spelling =
                    Texts.isDigits(highest) ? DateTimeFormatter.BASIC_ISO_DATE : DateTimeFormatter.ISO_LOCAL_DATE;
            return LocalDate.parse(highest, spelling).minusDays(safety).format(spelling);
        }
        DateTimeFormatter spelling = DateTimeFormatter.ofPattern(
                highest.charAt(4) != '-'
                        ? "uuuuMMddHHmmss"
                        : highest.charAt(10) == 'T' ? "uuuu-MM-dd'T'HH:mm:ss" : "uuuu-MM-dd HH:mm:ss");
        return LocalDateTime.from(spelling.parse(highest, new java.text.ParsePosition(0)))
                .minusSeconds(safety)
                .format(spelling);
    }

    private static LocalDateTime timestamp(String text) {
        return LocalDateTime.parse(text.replace(' ', 'T'));
    }

    private static <T extends Comparable<? super T>> T later(
            @Nullable String lowest, Function<String, T> parse, T value) {
        return lowest != null && parse.apply(lowest).compareTo(value) > 0 ? parse.apply(lowest) : value;
    }
}

package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.table.query.SourceColumn;
import dev.loadstone.data.source.table.query.SqlFragment;
import dev.loadstone.data.source.table.query.TableAccess;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Texts;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The column by which a table's delta is found. Its values, the stamps, are compared by the database.
 *
 * @param prefix the text that a counter has before its number, or empty. A value without it counts as initial.
 * @param holdsDates whether its field is a date, whatever the column's type
 */
public record DeltaColumn(SourceColumn column, StampScale scale, String prefix, boolean holdsDates, boolean postgres) {
    /**
     * So many of the newest rows are always read again. That keeps a stray high value from moving the mark, and finds
     * a row whose stamp was taken shortly before its transaction began.
     */
    static final int NEWEST_ROWS = 1000;

    /** What systems write for "no date". */
    private static final List<String> INITIAL_DATES =
            List.of("0000-00-00", "0001-01-01", "1753-01-01", "1900-01-01", "1970-01-01");

    private static final ZoneOffset WESTERNMOST = ZoneOffset.ofHours(-12);
    private static final Duration LONGEST_CLOCK_CHANGE = Duration.ofHours(2);

    String identity() {
        return DeltaColumns.identity(column, scale, prefix);
    }

    boolean isClock() {
        return switch (scale) {
            case DATE, TIMESTAMP -> true;
            case NUMBER, TEXT -> false;
        };
    }

    private String expression() {
        return expression(column.sql());
    }

    /** Text that is no number counts as no value, so that it fails no query. */
    private String expression(String value) {
        if (scale != StampScale.NUMBER || !column.isText()) {
            return value;
        }
        String name = prefix.isEmpty()
                ? value
                : "CASE WHEN %1$s LIKE '%2$s%%' THEN REPLACE(%1$s, '%2$s', '') END".formatted(value, prefix);
        String rest = name;
        for (char allowed : "0123456789.".toCharArray()) {
            rest = "REPLACE(" + rest + ", '" + allowed + "', '')";
        }
        String isNumber = postgres
                ? name + " COLLATE \"C\" ~ '^ *[+-]?[0-9]{1,31}([.][0-9]*)? *$'"
                : "NULLIF(RTRIM(" + rest + "), '') IS NULL";
        return "CASE WHEN " + isNumber + " THEN CAST(NULLIF(RTRIM(" + name + "), '') AS DECIMAL(38, 7)) END";
    }

    /** For ORDER BY: older stamps first, and NULL before all. */
    List<String> order() {
        String value = "t." + column.sql();
        String stamp = expression(value);
        Stream<String> terms = postgres
                ? Stream.of(stamp + " NULLS FIRST")
                : Stream.of("CASE WHEN " + stamp + " IS NULL THEN 0 ELSE 1 END", stamp);
        // Values with an earlier prefix have no number.
        return Stream.concat(terms, prefix.isEmpty() ? Stream.of() : Stream.of(value))
                .toList();
    }

    /** The rows from the value on, and those whose stamp does not say when they came. */
    SqlFragment window(@Nullable String lowest) {
        return from(lowest).or(initial());
    }

    /** Rows outside the {@link #window} of the lowest value, in a form for which an index serves. */
    SqlFragment between(@Nullable String oldest, String lowest) {
        return (oldest == null ? SqlFragment.ALWAYS : compare(" >= ", oldest))
                .and(compare(" < ", lowest))
                .and(initial().not());
    }

    /** Whether later stamps are certain to compare higher. Text that is neither a time nor padded digits may not. */
    boolean risesFrom(String value) {
        return scale != StampScale.TEXT || holdsDates || Texts.isDigits(value.strip()) || StampScale.spellsTime(value);
    }

    /** The rows from the value on, and those without one. */
    SqlFragment from(@Nullable String lowest) {
        return lowest == null
                ? SqlFragment.ALWAYS
                : compare(" >= ", lowest).or(SqlFragment.of(expression() + " IS NULL"));
    }

    SqlFragment initial() {
        SqlFragment initial = switch (scale) {
            case NUMBER -> compare(" <= ", "0");
            case DATE -> compare(" < ", "1970-01-02");
            case TIMESTAMP -> compare(" < ", "1970-01-02T00:00");
            case TEXT -> SqlFragment.of(expression() + initialTexts());
        };
        return initial.or(SqlFragment.of(expression() + " IS NULL"));
    }

    /** A list and no range, since the order of text is the collation's. */
    private String initialTexts() {
        int width = column.precision() > 0 && column.precision() < 64 ? column.precision() : 1;
        Stream<String> dates = INITIAL_DATES.stream()
                .flatMap(date -> Stream.of(date, date + " 00:00:00", date + "T00:00:00"))
                .flatMap(date -> Stream.of(date, date.replaceAll("\\D", "")));
        Stream<String> blanks = Stream.of(0, 1, 8, 14, width).flatMap(n -> Stream.of(" ".repeat(n), "0".repeat(n)));
        return Stream.concat(dates, blanks).distinct().collect(Collectors.joining("', '", " IN ('", "')"));
    }

    private SqlFragment compare(String operator, String value) {
        return SqlFragment.of(expression() + operator).then(constant(value));
    }

    private SqlFragment constant(String text) {
        boolean zoned = column.kind() == SourceColumn.Kind.ZONED_TIMESTAMP;
        if (postgres) {
            return SqlFragment.of(
                    switch (scale) {
                        case NUMBER -> new BigDecimal(text).toPlainString();
                        case DATE, TIMESTAMP, TEXT -> Sql.literal(zoned ? text + "+00" : text);
                    });
        }
        return SqlFragment.parameter(
                switch (scale) {
                    case NUMBER -> new BigDecimal(text);
                    case DATE -> LocalDate.parse(text);
                    case TIMESTAMP ->
                        zoned ? StampScale.timestamp(text).atOffset(ZoneOffset.UTC) : StampScale.timestamp(text);
                    case TEXT -> text;
                });
    }

    /** The earliest time that a row can be stamped with from now on. A stamp without a zone is local time or UTC. */
    LocalDateTime clockAt(Instant now, @Nullable ZoneId zone) {
        LocalDateTime utc = LocalDateTime.ofInstant(now, ZoneOffset.UTC);
        if (column.kind() == SourceColumn.Kind.ZONED_TIMESTAMP) {
            return utc;
        }
        ZoneId local = zone == null ? WESTERNMOST : zone;
        return Collections.min(List.of(
                utc,
                LocalDateTime.ofInstant(now, local),
                LocalDateTime.ofInstant(now.plus(LONGEST_CLOCK_CHANGE), local).minus(LONGEST_CLOCK_CHANGE)));
    }

    /** The stamp of the oldest of the newest rows that are not in the future; null if too few lie from the floor on. */
    @Nullable
    String recent(TableAccess table, @Nullable String floor, LocalDateTime clock) throws SQLException {
        // A plain lower bound ends the scan of an index.
        SqlFragment stamped = (floor == null ? SqlFragment.ALWAYS : compare(" >= ", floor))
                .and(initial().not());
        String value = isClock() ? "" : oldestOfNewest(table, stamped);
        if (value == null || (!isClock() && !isAfter(value, clock))) {
            return value;
        }
        return oldestOfNewest(table, stamped.and(compare(" <= ", spelled(clock, value))));
    }

    boolean isAfter(String value, LocalDateTime clock) {
        boolean isTime = isClock() || holdsDates || StampScale.spellsTime(value);
        return isTime && value.compareTo(spelled(clock, value)) > 0;
    }

    private String spelled(LocalDateTime time, String like) {
        return switch (scale) {
            case DATE -> time.toLocalDate().toString();
            case TIMESTAMP -> time.withNano(0).toString();
            case NUMBER, TEXT ->
                StampScale.spelling(like.contains("-") || StampScale.spellsTime(like) ? like : "0")
                        .format(time);
        };
    }

    private @Nullable String oldestOfNewest(TableAccess table, SqlFragment where) throws SQLException {
        SqlFragment query = SqlFragment.of(
                        "SELECT " + expression() + " FROM " + table.table().sql() + " WHERE ")
                .then(where)
                .then(" ORDER BY 1 DESC" + (postgres ? " LIMIT " + NEWEST_ROWS : ""));
        try (Statement statement = query.prepare(table.connection())) {
            statement.setMaxRows(NEWEST_ROWS);
            statement.setFetchSize(NEWEST_ROWS);
            try (ResultSet rows = query.query(statement)) {
                for (int count = 1; rows.next(); count++) {
                    if (count == NEWEST_ROWS) {
                        return switch (scale) {
                            case NUMBER ->
                                rows.getBigDecimal(1).stripTrailingZeros().toPlainString();
                            case DATE, TIMESTAMP, TEXT -> column.text(rows, 1);
                        };
                    }
                }
                return null;
            }
        }
    }

    /** The safety interval before the value, but not before the floor. */
    String before(String value, long safety, @Nullable String floor) {
        try {
            return scale.before(value, safety, floor);
        } catch (DateTimeException unusable) {
            throw new Refusal("The delta-field " + column.name() + " has reached " + InvalidValue.quote(value)
                    + ", from which no next delta could start with a safety-interval of " + safety + ".");
        }
    }
}

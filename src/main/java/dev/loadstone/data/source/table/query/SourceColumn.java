package dev.loadstone.data.source.table.query;

import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Texts;
import java.io.Serializable;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/**
 * A column of a source's table.
 *
 * @param sql its quoted name
 * @param precision its digits or characters; 0 if it has no limit
 * @param vendorType whether JDBC has no name for its type, which only its driver knows
 */
public record SourceColumn(String name, String sql, Kind kind, int precision, int scale, boolean vendorType)
        implements Serializable {
    /** SQL Server's datetimeoffset, and Oracle's TIMESTAMP WITH TIME ZONE and WITH LOCAL TIME ZONE. */
    private static final Set<Integer> VENDOR_MOMENTS = Set.of(-155, -101, -102);

    public enum Kind {
        TEXT,
        /** Text that the database pads with blanks and compares without them. */
        PADDED_TEXT,
        INTEGER,
        DECIMAL,
        FLOAT,
        DATE,
        TIME,
        TIMESTAMP,
        ZONED_TIMESTAMP,
        BOOLEAN,
        OTHER
    }

    static SourceColumn of(String name, String sql, ResultSetMetaData types, int index) throws SQLException {
        String typeName = types.getColumnTypeName(index).toLowerCase(Locale.ROOT);
        int type = types.getColumnType(index);
        Kind kind = switch (type) {
            case Types.CHAR, Types.NCHAR -> typeName.equals("\"char\"") ? Kind.OTHER : Kind.PADDED_TEXT;
            // PostgreSQL's driver reports its enums as VARCHAR too.
            case Types.VARCHAR, Types.NVARCHAR -> typeName.matches(".*char.*|text") ? Kind.TEXT : Kind.OTHER;
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> Kind.INTEGER;
            case Types.NUMERIC, Types.DECIMAL -> Kind.DECIMAL;
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> Kind.FLOAT;
            case Types.DATE -> Kind.DATE;
            case Types.TIME -> Kind.TIME;
            case Types.TIMESTAMP -> typeName.equals("timestamptz") ? Kind.ZONED_TIMESTAMP : Kind.TIMESTAMP;
            case Types.TIMESTAMP_WITH_TIMEZONE -> Kind.ZONED_TIMESTAMP;
            case Types.BOOLEAN -> Kind.BOOLEAN;
            case Types.BIT -> types.getPrecision(index) <= 1 ? Kind.BOOLEAN : Kind.OTHER;
            default -> VENDOR_MOMENTS.contains(type) ? Kind.ZONED_TIMESTAMP : Kind.OTHER;
        };
        int precision = types.getPrecision(index);
        return new SourceColumn(
                name,
                sql,
                kind,
                precision == Integer.MAX_VALUE ? 0 : precision,
                types.getScale(index),
                VENDOR_MOMENTS.contains(type));
    }

    public boolean isText() {
        return kind == Kind.TEXT || kind == Kind.PADDED_TEXT;
    }

    boolean isExactNumber() {
        return kind == Kind.INTEGER || kind == Kind.DECIMAL;
    }

    boolean isTimestamp() {
        return kind == Kind.TIMESTAMP || kind == Kind.ZONED_TIMESTAMP;
    }

    /** The value as PostgreSQL would spell it, in UTC; empty for NULL. */
    public String text(ResultSet row, int index) throws SQLException {
        Object value = switch (kind) {
            case DECIMAL -> row.getObject(index);
            case DATE -> row.getObject(index, LocalDate.class);
            case TIMESTAMP -> row.getObject(index, LocalDateTime.class);
            case ZONED_TIMESTAMP -> row.getObject(index, OffsetDateTime.class);
            case BOOLEAN -> row.getBoolean(index);
            case TEXT, PADDED_TEXT, INTEGER, FLOAT, TIME, OTHER -> row.getString(index);
        };
        if (value == null || row.wasNull()) {
            return "";
        }
        if (value instanceof BigDecimal number) {
            return number.toPlainString();
        }
        if (value instanceof LocalDate date) {
            return spelled(date, "");
        }
        if (value instanceof OffsetDateTime zoned && Math.abs(zoned.getYear()) < Year.MAX_VALUE) {
            value = zoned.withOffsetSameInstant(ZoneOffset.UTC);
        }
        if (value instanceof TemporalAccessor moment) {
            return spelled(LocalDate.from(moment), " " + DateTimeFormatter.ISO_LOCAL_TIME.format(moment));
        }
        return kind == Kind.PADDED_TEXT ? Texts.withoutTrailingBlanks(value.toString()) : value.toString();
    }

    /** The value for a {@code RowDigest}. Marks store those, so no type may change its spelling here. */
    String digestedText(ResultSet row, int index) throws SQLException {
        return vendorType ? Objects.requireNonNullElse(row.getString(index), "") : text(row, index);
    }

    private static String spelled(LocalDate date, String time) {
        return date.equals(LocalDate.MAX) ? "infinity" : date.equals(LocalDate.MIN) ? "-infinity" : date + time;
    }

    /** The narrowest field type that holds every value. */
    public FieldType proposedType() {
        return switch (kind) {
            case TEXT, PADDED_TEXT ->
                precision > 0 && precision <= FieldType.MAX_TEXT_LENGTH
                        ? FieldType.character(precision)
                        : FieldType.STRING;
            case INTEGER -> precision > 10 && precision != 32 && precision != 16 ? FieldType.INT8 : FieldType.INT;
            case DECIMAL ->
                precision > 0 && precision <= FieldType.MAX_DIGITS && scale >= 0 && scale <= precision
                        ? FieldType.dec(precision, scale)
                        : FieldType.dec(FieldType.MAX_DIGITS, 10);
            case FLOAT -> FieldType.FLOAT;
            case DATE -> FieldType.DATE;
            case TIME -> FieldType.TIME;
            case TIMESTAMP, ZONED_TIMESTAMP -> FieldType.character(26);
            case BOOLEAN -> FieldType.character(1);
            case OTHER -> FieldType.STRING;
        };
    }
}

package dev.loadstone.service.load.errors;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Reads an error stack for its users: filtered, and with corrections. */
final class StackRows {
    private static final String CAUSE = "regexp_replace(message, '''[^'']*''', '''…''', 'g')";

    /** A row keeps its ordinal through loads of the stack, and so its corrections. */
    private static final String CORRECTIONS = """
            FROM loadstone.error_row same JOIN loadstone.error_correction c ON c.error_row = same.id
            WHERE same.dtp = e.dtp AND same.ordinal = e.ordinal AND same.removed_at IS NULL""";

    /** As {@link StackRow#isCorrected}. */
    private static final String IS_CORRECTED = """
            EXISTS (SELECT FROM loadstone.error_correction WHERE error_row = e.id) AND EXISTS (SELECT %s GROUP BY field
                HAVING (array_agg(old_text ORDER BY c.id))[1] <> (array_agg(new_text ORDER BY c.id DESC))[1])""".formatted(CORRECTIONS);

    private static final String OPEN_ROWS = "FROM loadstone.error_row e WHERE dtp = ? AND " + ErrorTable.OPEN;

    private StackRows() {}

    /** The most frequent first, and held rows last. */
    static List<ErrorCause> causes(Connection connection, Name dtp) throws SQLException {
        return Jdbc.list(
                connection,
                """
                SELECT held, place, line, %s, count(*), count(*) FILTER (WHERE %s) %s
                GROUP BY 1, 2, 3, 4 ORDER BY 1, 5 DESC, 2, 3, 4""".formatted(CAUSE, IS_CORRECTED, OPEN_ROWS),
                row -> new ErrorCause(
                        row.getBoolean(1),
                        Place.parse(row.getString(2)),
                        row.getInt(3),
                        row.getString(4),
                        row.getLong(5),
                        row.getLong(6)),
                dtp.id());
    }

    /** The waiting rows of each DTP that has ever stacked one, deleted DTPs included. */
    static Map<Name, Long> sizes(Connection connection) throws SQLException {
        return Jdbc.list(
                        connection,
                        "SELECT dtp, count(*) FILTER (WHERE %s) FROM loadstone.error_row WHERE ordinal IS NOT NULL GROUP BY dtp"
                                .formatted(ErrorTable.OPEN),
                        row -> Map.entry(Name.ofId(row.getString(1)), row.getLong(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    static long count(Connection connection, Name dtp, StackFilter filter) throws SQLException {
        List<Object> parameters = new ArrayList<>();
        String sql = "SELECT count(*) " + matching(dtp, filter, parameters);
        return Jdbc.number(connection, sql, parameters.toArray());
    }

    static long countCorrected(Connection connection, Name dtp) throws SQLException {
        return Jdbc.number(
                connection, "SELECT count(*) " + OPEN_ROWS + " AND EXISTS (SELECT " + CORRECTIONS + ")", dtp.id());
    }

    /** In source order, for as long as the taker takes them. */
    static void page(
            Connection connection, Name dtp, StackFilter filter, long offset, int limit, Predicate<StackRow> taker)
            throws SQLException {
        List<Object> parameters = new ArrayList<>();
        String sql = withCorrections(matching(dtp, filter, parameters) + " ORDER BY ordinal OFFSET ? LIMIT ?");
        parameters.addAll(List.of(offset, limit));
        Jdbc.stream(connection, sql, row -> taker.test(read(row)), parameters.toArray());
    }

    /** Those of the entries that are on the stack, in source order. */
    static List<StackRow> withIds(Connection connection, Name dtp, long[] ids) throws SQLException {
        return Jdbc.list(connection, withCorrections(OPEN_ROWS + " AND id = ANY (?)"), StackRows::read, dtp.id(), ids);
    }

    /** As {@link #withIds}, but also finds a row that has failed again. */
    static List<StackRow> withOrdinals(Connection connection, Name dtp, long[] ordinals) throws SQLException {
        return Jdbc.list(
                connection, withCorrections(OPEN_ROWS + " AND ordinal = ANY (?)"), StackRows::read, dtp.id(), ordinals);
    }

    private static String matching(Name dtp, StackFilter filter, List<Object> parameters) {
        String rows = OPEN_ROWS;
        parameters.add(dtp.id());
        ErrorCause cause = filter.cause();
        if (cause != null) {
            rows += " AND held = ? AND place = ? AND line = ? AND " + CAUSE + " = ?";
            parameters.addAll(List.of(cause.held(), cause.where().toString(), cause.line(), cause.text()));
        }
        String texts = "SELECT e.message UNION ALL " + TextSearch.VALUES + " UNION ALL SELECT old_text " + CORRECTIONS;
        return rows + " AND " + new TextSearch(filter.search()).inAnyOf(texts, parameters);
    }

    private static String withCorrections(String rows) {
        return "SELECT e.*, (SELECT %s %s) AS corrections FROM (SELECT * %s) e ORDER BY ordinal"
                .formatted(Correction.AS_JSON, CORRECTIONS, rows);
    }

    private static StackRow read(ResultSet row) throws SQLException {
        return new StackRow(ErrorTable.read(row), Correction.readAll(row.getString("corrections")));
    }
}

package dev.loadstone.service.load.errors;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * What undoing or replacing requests does to error stacks. The figures count source rows.
 *
 * @param leaving those that wait now, and will not
 * @param returning those that the requests took off a stack, and that will wait again
 * @param stranded those that would return, had their DTP not been deleted
 * @param corrected those with corrections that will no longer apply, whether they wait or have been loaded
 * @param discarded those whose discarding will no longer apply
 * @param corrections how many edits that is, so that one more makes another effect
 * @param rows the first of the leaving, corrected and discarded rows, the edited ones before the others
 */
public record StackEffect(
        long leaving,
        long returning,
        long stranded,
        long corrected,
        long discarded,
        long corrections,
        List<AffectedRow> rows) {
    public static final StackEffect NONE = new StackEffect(0, 0, 0, 0, 0, 0, List.of());
    public static final int MOST_LISTED = 200;

    private static final String AFFECTED = """
            WITH undone AS (SELECT ?::bigint[] AS ids), affected AS (
                SELECT max(e.id) AS id, bool_or(%s) AS waits, bool_or(request <> ALL (ids)) AS was_taken,
                       bool_or(removed_at IS NOT NULL) AS dtp_is_gone, bool_or(discarded_at IS NOT NULL) AS discarded,
                       count(c.id) AS edits, %s FILTER (WHERE c.id IS NOT NULL) AS corrections
                FROM undone JOIN loadstone.error_row e ON request = ANY (ids) OR reloaded_by = ANY (ids)
                LEFT JOIN loadstone.error_correction c ON c.error_row = e.id AND request = ANY (ids)
                GROUP BY dtp, ordinal)
            """.formatted(ErrorTable.OPEN, Correction.AS_JSON);

    /** The corrections are those that will no longer apply. */
    public record AffectedRow(
            Name dtp, ErrorEntry entry, boolean waiting, boolean discarded, List<Correction> corrections) {}

    public static StackEffect of(Connection connection, Collection<Long> requests) throws SQLException {
        long[] ids = StackLineage.array(requests);
        List<AffectedRow> rows = Jdbc.list(connection, AFFECTED + """
                SELECT * FROM affected JOIN loadstone.error_row USING (id)
                WHERE waits AND NOT was_taken OR edits > 0 OR discarded
                ORDER BY edits = 0, NOT discarded, dtp, ordinal LIMIT ?""", StackEffect::readRow, ids, MOST_LISTED);
        return Jdbc.first(
                        connection,
                        AFFECTED + """
                        SELECT count(*) FILTER (WHERE waits AND NOT was_taken),
                               count(*) FILTER (WHERE was_taken AND NOT waits AND NOT dtp_is_gone),
                               count(*) FILTER (WHERE was_taken AND dtp_is_gone),
                               count(*) FILTER (WHERE edits > 0), count(*) FILTER (WHERE discarded), sum(edits)
                        FROM affected""",
                        row -> new StackEffect(
                                row.getLong(1),
                                row.getLong(2),
                                row.getLong(3),
                                row.getLong(4),
                                row.getLong(5),
                                row.getLong(6),
                                rows),
                        ids)
                .orElseThrow();
    }

    /** Keeps edits of the requests' rows away until the transaction ends, so that their effect stays as it is read. */
    public static void lock(Connection connection, Collection<Long> requests) throws SQLException {
        Jdbc.number(
                connection,
                "SELECT count(*) FROM (SELECT FROM loadstone.error_row WHERE request = ANY (?) AND " + ErrorTable.OPEN
                        + " FOR UPDATE) locked",
                StackLineage.array(requests));
    }

    private static AffectedRow readRow(ResultSet row) throws SQLException {
        return new AffectedRow(
                Name.ofId(row.getString("dtp")),
                ErrorTable.read(row),
                row.getBoolean("waits"),
                row.getBoolean("discarded"),
                Correction.readAll(row.getString("corrections")));
    }

    /** A replacement, unlike a rollback, brings no row back. */
    public StackEffect ofReplacement() {
        return new StackEffect(leaving, 0, 0, corrected, discarded, corrections, rows);
    }

    /** Whether somebody's work on a stack is set aside. */
    public boolean voidsEdits() {
        return corrected + discarded > 0;
    }

    /** Empty if nothing happens to any stack. */
    public String describe() {
        StringJoiner text = new StringJoiner(" ");
        add(text, leaving, "%s leaves the error stack.", "%s leave the error stack.");
        add(text, returning, "%s returns to the error stack.", "%s return to the error stack.");
        String cannotReturn = "%s cannot return to the error stack, since the DTP was deleted.";
        add(text, stranded, cannotReturn, cannotReturn);
        String uncorrected = "The corrections made to %s on the stack no longer apply.";
        add(text, corrected, uncorrected, uncorrected);
        add(text, discarded, "%s no longer counts as discarded.", "%s no longer count as discarded.");
        if (leaving + stranded > 0 || voidsEdits()) {
            text.add("The stack's History keeps these rows and their corrections.");
        }
        return text.toString();
    }

    private static void add(StringJoiner text, long rows, String one, String several) {
        if (rows > 0) {
            text.add((rows == 1 ? one : several).formatted(rows(rows)));
        }
    }

    static String rows(long count) {
        return String.format(Locale.ROOT, count == 1 ? "%,d row" : "%,d rows", count);
    }
}

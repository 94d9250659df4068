package dev.loadstone.data.source.staging;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Knows which files of a source have the same rows, whatever their names, and also once they are deleted. A file's
 * <em>original</em> is the first one that had its rows.
 */
public final class StagedContents {
    private StagedContents() {}

    /** An earlier file with the same rows. */
    record Twin(long id, long original, String name, boolean isStaged) {}

    /** The file counts as an original until {@link #findTwins} has compared it. */
    static void add(Connection connection, long file) throws SQLException {
        Jdbc.update(connection, """
                INSERT INTO loadstone.staged_content (file_id, source, name, row_count, original, field_names, field_types)
                SELECT id, source, name, row_count, id, field_names, field_types FROM loadstone.staged_file WHERE id = ?""", file);
    }

    /** The other fields that files with as many rows were staged with. */
    static List<List<Field>> formerFields(Connection connection, long file) throws SQLException {
        return Jdbc.list(connection, """
                SELECT DISTINCT other.field_names, other.field_types
                FROM loadstone.staged_content own JOIN loadstone.staged_content other USING (source, row_count)
                WHERE own.file_id = ? AND row_count > 0
                AND (other.field_names, other.field_types) <> (own.field_names, own.field_types)""", Staging::fieldsOf, file);
    }

    static byte[] digestOf(Connection connection, long file) throws SQLException {
        return Jdbc.first(connection, "SELECT coalesce(loadstone.digest_of_file(?), '')", row -> row.getBytes(1), file)
                .orElseThrow();
    }

    static void addFormerDigest(Connection connection, long file, byte[] digest) throws SQLException {
        Jdbc.update(
                connection,
                "UPDATE loadstone.staged_content SET former_digests = array_append(former_digests, ?) WHERE file_id = ?",
                digest,
                file);
    }

    /** The oldest first. Only files with as many rows are digested, so staging seldom pays for this. */
    static List<Twin> findTwins(Connection connection, StagedFile file) throws SQLException {
        String source = file.source().id();
        // Of two uploads at the same moment, the second must see the first.
        Jdbc.number(
                connection,
                "SELECT 0 FROM pg_advisory_xact_lock(hashtextextended('loadstone.content.' || ?, 0))",
                source);
        Jdbc.update(connection, """
                UPDATE loadstone.staged_content SET digest = loadstone.digest_of_file(file_id)
                WHERE source = ? AND row_count = ? AND digest IS NULL
                AND EXISTS (SELECT FROM loadstone.staged_content WHERE source = ? AND row_count = ? AND file_id <> ?)""", source, file.rows(), source, file.rows(), file.id());
        List<Twin> twins = Jdbc.list(
                connection,
                """
                SELECT twin.file_id, twin.original, twin.name, twin.file_id IN (SELECT id FROM loadstone.staged_file)
                FROM loadstone.staged_content own JOIN loadstone.staged_content twin USING (source, row_count)
                WHERE own.file_id = ? AND twin.file_id <> own.file_id AND twin.digest = ANY (own.former_digests || own.digest)
                ORDER BY twin.file_id""",
                row -> new Twin(row.getLong(1), row.getLong(2), row.getString(3), row.getBoolean(4)),
                file.id());
        if (!twins.isEmpty()) {
            Jdbc.update(
                    connection,
                    "UPDATE loadstone.staged_content SET original = ? WHERE file_id = ?",
                    twins.get(0).original(),
                    file.id());
        }
        return twins;
    }

    /** Before the file's rows are deleted. */
    static void remember(Connection connection, long file) throws SQLException {
        Jdbc.update(
                connection,
                "UPDATE loadstone.staged_content SET digest = loadstone.digest_of_file(file_id) WHERE file_id = ? AND digest IS NULL",
                file);
    }

    /** The original of each file that the source has now. */
    public static Map<Long, Long> originals(Connection connection, Name source) throws SQLException {
        return Jdbc.list(
                        connection,
                        "SELECT id, original FROM loadstone.staged_file f JOIN loadstone.staged_content ON file_id = id WHERE f.source = ?",
                        row -> Map.entry(row.getLong(1), row.getLong(2)),
                        source.id())
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Before a source's files are deleted with it. One of its name may be made again while stores hold their rows. */
    static void keepOnlyLoaded(Connection connection, Name source) throws SQLException {
        Jdbc.update(connection, """
                DELETE FROM loadstone.staged_content WHERE source = ?
                AND original NOT IN (SELECT unnest(items) FROM loadstone.request_read WHERE origin = ? AND kind = 'FILES')""", source.id(), source.id());
        Jdbc.update(
                connection,
                "UPDATE loadstone.staged_content SET digest = loadstone.digest_of_file(file_id) WHERE source = ? AND digest IS NULL",
                source.id());
    }
}

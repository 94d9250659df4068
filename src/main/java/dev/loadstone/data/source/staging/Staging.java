package dev.loadstone.data.source.staging;

import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.source.file.FileRows;
import dev.loadstone.data.source.file.format.Upload;
import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.Repeats;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Stages, lists and deletes the files of sources, in the caller's transaction. */
public final class Staging {
    private static final int LONGEST_NAME = 255;

    private Staging() {}

    /** Stages a whole file. A refusal names line, field, value and cause; the caller then rolls back. */
    public static StagedFile stage(
            Connection connection, SourceDefinition source, String fileName, String user, InputStream content)
            throws SQLException {
        try (Upload upload = Upload.receive(content, FileLimits.STANDARD)) {
            long id = store(connection, source, source.originFields(), fileName, user, upload);
            StagedContents.add(connection, id);
            for (List<Field> former : StagedContents.formerFields(connection, id)) {
                digestWith(connection, source, former, upload, id);
            }
            return get(connection, source.name(), id);
        }
    }

    private static long store(
            Connection connection,
            SourceDefinition source,
            List<Field> fields,
            String fileName,
            String user,
            Upload upload)
            throws SQLException {
        FileRows file = new FileRows(upload, source, fields);
        long id = Jdbc.number(
                connection,
                """
                INSERT INTO loadstone.staged_file (source, name, row_count, field_names, field_types, staged_by)
                VALUES (?, left(?, ?), 0, ?, ?, ?) RETURNING id""",
                source.name().id(),
                fileName.replaceAll("\\p{Cntrl}", " "),
                LONGEST_NAME,
                fields.stream().map(field -> field.name().toString()).toArray(String[]::new),
                fields.stream().map(field -> field.type().toString()).toArray(String[]::new),
                user);
        try (ChunkWriter chunks = new ChunkWriter(connection, id, fields)) {
            file.readInto(chunks);
            long rows = chunks.finish();
            Jdbc.update(
                    connection,
                    "UPDATE loadstone.staged_file SET row_count = ?, column_names = ? WHERE id = ?",
                    rows,
                    file.columns().stream().map(Name::id).toArray(String[]::new),
                    id);
        }
        return id;
    }

    /** A file that comes again after the source has changed is recognized by what it would have been before. */
    private static void digestWith(
            Connection connection, SourceDefinition source, List<Field> former, Upload upload, long id)
            throws SQLException {
        Savepoint before = connection.setSavepoint();
        byte[] digest;
        try {
            digest = StagedContents.digestOf(connection, store(connection, source, former, "", "", upload));
        } catch (Refusal notSuchAFile) {
            connection.rollback(before);
            return;
        }
        connection.rollback(before);
        StagedContents.addFormerDigest(connection, id, digest);
    }

    /** Oldest first, which is their source order. */
    public static List<StagedFile> list(Connection connection, Name source) throws SQLException {
        return Jdbc.list(
                connection,
                "SELECT * FROM loadstone.staged_file WHERE source = ? ORDER BY id",
                Staging::file,
                source.id());
    }

    public static StagedFile get(Connection connection, Name source, long id) throws SQLException {
        return Jdbc.first(
                        connection,
                        "SELECT * FROM loadstone.staged_file WHERE source = ? AND id = ?",
                        Staging::file,
                        source.id(),
                        id)
                .orElseThrow(() -> new NotFound("staged file", id + " of " + source));
    }

    /** A page of the file's rows, with the fields that it was staged with. */
    public static void rows(
            Connection connection, Name source, long id, long offset, int limit, Consumer<Map<String, String>> taker)
            throws SQLException {
        StagedFile file = get(connection, source, id);
        RowType type = RowType.of(file.fields());
        RowDecoder decoder = new RowDecoder(type, file.fields());

        long from = Math.min(offset, file.rows());
        new ChunkReader(connection)
                .read(
                        id,
                        from,
                        from + limit,
                        (tuples, at, index) -> taker.accept(type.format(decoder.decode(tuples, at))));
    }

    /** The delta DTPs that have yet to take the file. */
    public static List<Name> waitingFor(Connection connection, Model model, Name source, long id) throws SQLException {
        List<Name> takers = DeltaLedger.takers(connection, source, id).stream()
                .map(DeltaLedger.Taker::dtp)
                .toList();
        return model.all(DtpDefinition.class).stream()
                .filter(dtp -> dtp.mode() == DtpDefinition.Mode.DELTA && !takers.contains(dtp.name()))
                .filter(dtp ->
                        model.transformation(dtp.transformation()).source().equals(source))
                .map(DtpDefinition::name)
                .toList();
    }

    /**
     * Deletes a file that every delta has taken, or that none has: a wrong upload must not have to be loaded first.
     *
     * @throws Conflict if the targets would come to differ, because only some deltas have taken it
     */
    public static void delete(Connection connection, Model model, Name source, long id) throws SQLException {
        StagedFile file = get(connection, source, id);
        List<Name> waiting = new ArrayList<>(waitingFor(connection, model, source, id));
        Map<Long, Long> originals = StagedContents.originals(connection, source);
        if (Collections.frequency(originals.values(), originals.get(id)) > 1) {
            // These get the rows from the identical file, and must not get them twice.
            waiting.removeIf(dtp ->
                    Repeats.addsUp(model, model.transformation(model.dtp(dtp).transformation())));
        }
        if (!waiting.isEmpty() && !DeltaLedger.takers(connection, source, id).isEmpty()) {
            throw new Conflict("Other DTPs have loaded " + file.name() + ", and it is still due for "
                    + waiting.stream().map(Name::toString).collect(Collectors.joining(", ")) + ".");
        }
        StagedContents.remember(connection, id);
        Jdbc.update(connection, "DELETE FROM loadstone.staged_file WHERE id = ?", id);
    }

    /** For a source that is deleted. */
    public static void deleteAll(Connection connection, Name source) throws SQLException {
        StagedContents.keepOnlyLoaded(connection, source);
        Jdbc.update(connection, "DELETE FROM loadstone.staged_file WHERE source = ?", source.id());
        Jdbc.update(connection, "DELETE FROM loadstone.inbox_file WHERE source = ?", source.id());
        DeltaLedger.forgetOrigin(connection, source);
    }

    private static StagedFile file(ResultSet row) throws SQLException {
        return new StagedFile(
                row.getLong("id"),
                Name.ofId(row.getString("source")),
                row.getString("name"),
                row.getLong("row_count"),
                row.getString("staged_by"),
                row.getObject("staged_at", OffsetDateTime.class).toInstant(),
                fieldsOf(row));
    }

    static List<Field> fieldsOf(ResultSet row) throws SQLException {
        String[] names = (String[]) row.getArray("field_names").getArray();
        String[] types = (String[]) row.getArray("field_types").getArray();
        return IntStream.range(0, names.length)
                .mapToObj(index -> Field.of(names[index], types[index]))
                .toList();
    }
}

package dev.loadstone.data.source.staging;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.problem.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Which files of its inbox a source has staged. An entry is committed together with the file's rows. */
public record InboxLedger(Model model, SourceDefinition source, Inbox inbox) {
    private static final String STAGED_BY = "inbox";

    private record Entry(long bytes, String digest) {}

    /** The files that have not been seen with this size and time. */
    public List<Inbox.Arrival> unseen(Connection connection) throws SQLException, IOException {
        Set<Inbox.Arrival> seen = Set.copyOf(Jdbc.list(
                connection,
                "SELECT name, bytes, modified_millis FROM loadstone.inbox_file WHERE source = ?",
                row -> new Inbox.Arrival(row.getString(1), row.getLong(2), row.getLong(3)),
                source.name().id()));
        return inbox.list().stream().filter(arrival -> !seen.contains(arrival)).toList();
    }

    /** Stages the file in the caller's transaction, unless it holds what was last staged under its name. */
    public Optional<StagedFile> stageOnce(Connection connection, Inbox.Arrival file) throws SQLException, IOException {
        // Two DTPs of the source may start at the same moment.
        Jdbc.number(
                connection,
                "SELECT 0 FROM pg_advisory_xact_lock(hashtextextended('loadstone.inbox.' || ?, 0))",
                source.name().id());
        Entry now = new Entry(file.bytes(), inbox.digest(file, file.bytes()));
        Entry before = Jdbc.first(
                        connection,
                        "SELECT bytes, digest FROM loadstone.inbox_file WHERE source = ? AND name = ?",
                        row -> new Entry(row.getLong(1), row.getString(2)),
                        source.name().id(),
                        file.name())
                .orElse(null);
        if (before != null
                && before.bytes() < now.bytes()
                && inbox.digest(file, before.bytes()).equals(before.digest())) {
            throw new Refusal(
                    "It has grown since it was staged, so its first rows would be loaded twice. Put the new rows into a file of another name."
                            + " If it was unfinished then, its last row may be cut short: roll that load back, delete the staged file, and rename this one.");
        }
        Jdbc.update(
                connection, """
                INSERT INTO loadstone.inbox_file (source, name, bytes, modified_millis, digest) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (source, name) DO UPDATE
                SET bytes = excluded.bytes, modified_millis = excluded.modified_millis, digest = excluded.digest""", source.name().id(), file.name(), file.bytes(), file.modifiedMillis(), now.digest());
        if (now.equals(before)) {
            return Optional.empty();
        }
        try (InputStream content = inbox.read(file)) {
            StagedFile staged = Staging.stage(connection, source, file.name(), STAGED_BY, content);
            IdenticalFiles.check(connection, model, staged);
            return Optional.of(staged);
        }
    }
}

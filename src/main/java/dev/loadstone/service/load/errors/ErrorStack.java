package dev.loadstone.service.load.errors;

import dev.loadstone.data.row.PageSink;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Spelling;
import dev.loadstone.model.value.Values;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.platform.security.RequiresViewer;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.load.state.ActiveLoads;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Looking at, correcting and discarding the rows on a DTP's error stack. {@link Loads} loads them. */
@Service
@RequiresSupport
public class ErrorStack {
    private final Catalog catalog;
    private final ActiveLoads active;
    private final ConnectionSource database;

    ErrorStack(Catalog catalog, ActiveLoads active, ConnectionSource database) {
        this.catalog = catalog;
        this.active = active;
        this.database = database;
    }

    /** In source order. */
    public List<StackRow> rows(Name dtp, StackFilter filter, long offset, int limit) {
        Name known = catalog.model().dtp(dtp).name();
        return database.inTransaction(connection -> {
            List<StackRow> rows = new ArrayList<>();
            StackRows.page(connection, known, filter, offset, limit, rows::add);
            return rows;
        });
    }

    public void rows(Name dtp, StackFilter filter, long offset, int limit, PageSink<StackRow> sink) {
        Name known = catalog.model().dtp(dtp).name();
        database.inTransaction(connection -> {
            StackRows.page(connection, known, filter, offset, limit, sink::add);
            return sink;
        });
    }

    /** The rows as they are now, as far as they are still on the stack. One that has failed again has a new id. */
    public List<StackRow> reread(Name dtp, List<StackRow> rows) {
        long[] ordinals = rows.stream().mapToLong(row -> row.entry().ordinal()).toArray();
        return database.inTransaction(connection -> StackRows.withOrdinals(connection, dtp, ordinals));
    }

    public List<ErrorCause> causes(Name dtp) {
        return database.inTransaction(connection -> StackRows.causes(connection, dtp));
    }

    /** A figure only, so viewers may see it. */
    @RequiresViewer
    public long count(Name dtp) {
        return database.inTransaction(connection -> ErrorTable.count(connection, dtp));
    }

    public long count(Name dtp, StackFilter filter) {
        return database.inTransaction(connection -> StackRows.count(connection, dtp, filter));
    }

    /** The number of waiting rows on each stack that has ever had one, those of deleted DTPs included. */
    public Map<Name, Long> sizes() {
        return database.inTransaction(StackRows::sizes);
    }

    /** Whether a DTP of this name has ever put a row on its stack. */
    public boolean hasHistory(Name dtp) {
        return database.inTransaction(connection -> StackHistory.exists(connection, dtp));
    }

    /** The newest first. The DTP may have been deleted. */
    public List<StackEvent> history(Name dtp, StackHistory.Filter filter, long offset, int limit) {
        return database.inTransaction(connection -> {
            List<StackEvent> events = new ArrayList<>();
            StackHistory.page(connection, dtp, filter, offset, limit, events::add);
            return events;
        });
    }

    public void history(Name dtp, StackHistory.Filter filter, long offset, int limit, PageSink<StackEvent> sink) {
        Name known = hasHistory(dtp) ? dtp : catalog.model().dtp(dtp).name();
        database.inTransaction(connection -> {
            StackHistory.page(connection, known, filter, offset, limit, sink::add);
            return sink;
        });
    }

    /**
     * Gives the fields these texts in all the rows, or in none, and records each edit. A {@link Conflict} says who has
     * changed a row since its version.
     */
    public List<StackRow> correct(Name dtp, List<RowVersion> rows, Map<String, String> texts) {
        return change(dtp, connection -> {
            // Only here can no rename take the fields' names away.
            Map<String, String> checked = check(dtp, texts);
            StackEdits edits = new StackEdits(connection, dtp);
            for (ErrorEntry entry : edits.lock(rows)) {
                edits.correct(entry, checked);
            }
            return StackRows.withIds(
                    connection, dtp, rows.stream().mapToLong(RowVersion::id).toArray());
        });
    }

    /** Takes the rows off the stack without loading them. Rows that they held stay until the stack is loaded. */
    public void discard(Name dtp, List<RowVersion> rows) {
        change(dtp, connection -> {
            StackEdits edits = new StackEdits(connection, dtp);
            List<ErrorEntry> discarded = edits.lock(rows);
            for (ErrorEntry entry : discarded) {
                edits.discard(entry);
            }
            new StackedImages(catalog.model(), dtp).checkDiscarded(connection, discarded);
            return true;
        });
    }

    /** A running load has read the stack, to load it or to know which keys to hold back. */
    private <T> T change(Name dtp, ConnectionSource.Work<T> work) {
        return active.whileIdle(dtp, () -> database.inTransaction(work));
    }

    private Map<String, String> check(Name dtp, Map<String, String> texts) {
        Model model = catalog.model();
        Name source = model.transformation(model.dtp(dtp).transformation()).source();
        List<Field> fields = model.extractedFields(source).orElseThrow();
        Map<String, String> checked = new LinkedHashMap<>();
        List<Problem> problems = new ArrayList<>();
        texts.forEach((name, text) -> {
            Field field = Field.find(fields, Name.of(name)).orElse(null);
            if (field == null) {
                problems.add(Problem.of(
                        ProblemCode.UNKNOWN_NAME,
                        dtp,
                        Place.of(name),
                        source + " has no field " + name + "." + Spelling.hint(name, Field.names(fields))));
                return;
            }
            try {
                checked.put(field.name().id(), Values.format(field.type(), Values.parse(field.type(), text)));
            } catch (InvalidValue invalid) {
                problems.add(Problem.of(ProblemCode.INVALID_VALUE, dtp, Place.of(name), invalid.getMessage() + "."));
            }
        });
        if (!problems.isEmpty()) {
            throw new Refusal(problems);
        }
        return checked;
    }
}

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
import dev.loadstone.platform.audit.AuditAction;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.platform.security.RequiresViewer;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.load.state.ActiveLoads;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
    public List<ErrorEntry> entries(Name dtp, long offset, int limit) {
        Name known = catalog.model().dtp(dtp).name();
        return database.inTransaction(connection -> ErrorTable.page(connection, known, offset, limit));
    }

    public void entries(Name dtp, long offset, int limit, PageSink<ErrorEntry> sink) {
        Name known = catalog.model().dtp(dtp).name();
        database.inTransaction(connection -> {
            ErrorTable.page(connection, known, offset, limit, sink);
            return sink;
        });
    }

    public List<ErrorCause> causes(Name dtp) {
        return database.inTransaction(connection -> ErrorReports.causes(connection, dtp));
    }

    /** Those of one cause, in source order. */
    public List<ErrorEntry> entries(Name dtp, ErrorCause cause, long offset, int limit) {
        return database.inTransaction(connection -> ErrorReports.entries(connection, dtp, cause, offset, limit));
    }

    /** All corrections and discardings, the newest first. */
    public List<StackEdit> edits(Name dtp, long offset, int limit) {
        return database.inTransaction(connection -> ErrorReports.edits(connection, dtp, offset, limit));
    }

    /** A figure only, so viewers may see it. */
    @RequiresViewer
    public long count(Name dtp) {
        return database.inTransaction(connection -> ErrorTable.count(connection, dtp));
    }

    /** The oldest first. */
    public List<Correction> corrections(Name dtp, long id) {
        return database.inTransaction(connection -> ErrorTable.corrections(connection, dtp, id));
    }

    /** Gives the fields these texts in all the entries, or in none, and records each edit. */
    public List<ErrorEntry> correct(Name dtp, List<Long> ids, Map<String, String> texts) {
        Map<String, String> checked = check(dtp, texts);
        return change(dtp, connection -> {
            List<ErrorEntry> corrected = new ArrayList<>();
            for (long id : ids) {
                ErrorEntry entry = ErrorTable.lock(connection, dtp, id);
                ErrorTable.correct(connection, entry, checked, CurrentUser.name());
                AuditAction.CORRECT_ROW.record(connection, dtp, describe(entry) + ": " + describeEdits(entry, checked));
                corrected.add(ErrorTable.lock(connection, dtp, id));
            }
            return corrected;
        });
    }

    /** Takes the entries off the stack without loading them. Rows that they held stay until the stack is loaded. */
    public void discard(Name dtp, List<Long> ids) {
        change(dtp, connection -> {
            List<ErrorEntry> discarded = new ArrayList<>();
            for (long id : ids) {
                ErrorEntry entry = ErrorTable.lock(connection, dtp, id);
                discarded.add(entry);
                ErrorTable.discard(connection, entry, CurrentUser.name());
                AuditAction.DISCARD_ROW.record(connection, dtp, describe(entry) + ": " + entry.row());
            }
            new StackedImages(catalog.model(), dtp).checkDiscarded(connection, discarded);
            return true;
        });
    }

    private static String describe(ErrorEntry entry) {
        return "Request " + entry.request() + ", package " + entry.packageNumber() + ", record " + entry.record();
    }

    private static String describeEdits(ErrorEntry entry, Map<String, String> texts) {
        return texts.entrySet().stream()
                .map(edit -> edit.getKey() + " from "
                        + InvalidValue.quote(entry.row().getOrDefault(edit.getKey(), "")) + " to "
                        + InvalidValue.quote(edit.getValue()))
                .collect(Collectors.joining(", "));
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

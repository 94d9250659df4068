package dev.loadstone.service.load.undo;

import dev.loadstone.data.source.staging.DeletedFiles;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.RowFilter;
import dev.loadstone.service.load.errors.StackLineage;
import dev.loadstone.service.load.replay.RequestCuts;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The deleted files whose rows a rollback or deletion would lose for good.
 *
 * @param files their names
 */
public record LostInput(List<String> files) {
    public static final LostInput NONE = new LostInput(List.of());
    private static final int MOST_NAMED = 10;

    /** For rows of these requests that are deleted. */
    static LostInput ofRows(Connection connection, Collection<Long> requests) throws SQLException {
        return named(DeletedFiles.readBy(connection, StackLineage.withOrigins(connection, requests)));
    }

    /** The rows of a file are not lost while an earlier request that stays has read it under as wide a filter. */
    static LostInput ofRollback(Connection connection, Model model, UndoPlan undoing) throws SQLException {
        Map<Long, RequestSummary> undone = new HashMap<>();
        for (UndoPlan.Entry step : undoing.steps()) {
            if (step.request() != null) {
                undone.put(step.request().id(), step.request());
            }
        }
        List<DeletedFiles.File> lost = new ArrayList<>();
        for (DeletedFiles.File file : DeletedFiles.readBy(connection, undone.keySet())) {
            RequestSummary request = Objects.requireNonNull(undone.get(file.request()));
            List<Field> fields =
                    model.extractedFields(Name.ofId(request.source())).orElse(List.of());
            RowFilter filter = RequestCuts.filterOf(connection, request.id(), fields);
            boolean stays = false;
            for (long earlier : earlierReaders(connection, request, file.original())) {
                stays |= !undone.containsKey(earlier)
                        && RequestCuts.filterOf(connection, earlier, fields).covers(filter);
            }
            if (!stays) {
                lost.add(file);
            }
        }
        return named(lost);
    }

    private static List<Long> earlierReaders(Connection connection, RequestSummary request, long file)
            throws SQLException {
        return Jdbc.list(
                connection, """
                SELECT id FROM loadstone.request r JOIN loadstone.request_read read ON read.request = r.id
                WHERE dtp = ? AND target = ? AND publication < ? AND is_regular AND kind = 'FILES' AND ? = ANY (items)""", row -> row.getLong(1), request.dtp(), request.target(), request.publication(), file);
    }

    private static LostInput named(List<DeletedFiles.File> files) {
        Map<Long, String> names = new TreeMap<>();
        files.forEach(file -> names.put(file.original(), file.name()));
        return new LostInput(List.copyOf(names.values()));
    }

    public boolean isEmpty() {
        return files.isEmpty();
    }

    void refuseUnless(boolean accepted) {
        if (!isEmpty() && !accepted) {
            throw new Conflict(
                    sentence() + " Confirm the loss with accept-loss. If you have a copy, stage it afterwards.");
        }
    }

    public String sentence() {
        String names = String.join(", ", files.subList(0, Math.min(MOST_NAMED, files.size())))
                + (files.size() > MOST_NAMED ? " and " + (files.size() - MOST_NAMED) + " more" : "");
        return "Rows would be lost for good: they came from the "
                + (files.size() == 1 ? "file " + names + ", which was" : "files " + names + ", which were")
                + " deleted.";
    }
}

package dev.loadstone.service.load.plan;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.stored.StoreExtraction;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.replay.RequestCuts;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.load.state.RequestNumbers;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A delta never goes back to the files and publications that it has taken, so it says when its filter has grown. */
final class WidenedFilter {

    private WidenedFilter() {}

    /** Only the first such delta that has any input says so. */
    static Optional<String> warning(
            Connection inSnapshot, PreparedLoad load, ExtractionRequest wanted, Set<Long> replaced)
            throws SQLException {
        record Delta(long id, boolean mayHaveLeftRowsOut) {}
        // What the filter removes from a large store is not counted.
        List<Delta> deltas = Jdbc.list(
                inSnapshot,
                """
                SELECT id, (totals #>> '{removed,filter}')::bigint > 0 OR estimated_rows > ?
                FROM loadstone.request r WHERE dtp = ? AND source = ?
                AND EXISTS (SELECT FROM loadstone.delta_item WHERE request_id = r.id)
                AND id NOT IN (SELECT request FROM loadstone.replaced_request) ORDER BY publication""",
                row -> new Delta(row.getLong(1), row.getBoolean(2)),
                StoreExtraction.MOST_ROWS_COUNTED,
                wanted.dtp().id(),
                wanted.origin().id());
        if (deltas.isEmpty()
                || covered(inSnapshot, deltas.get(deltas.size() - 1).id(), wanted)) {
            return Optional.empty();
        }
        List<Long> narrower = new ArrayList<>();
        for (Delta delta : deltas) {
            if (delta.mayHaveLeftRowsOut()
                    && !replaced.contains(delta.id())
                    && !covered(inSnapshot, delta.id(), wanted)) {
                narrower.add(delta.id());
            }
        }
        if (narrower.isEmpty()) {
            return Optional.empty();
        }
        String named = RequestNumbers.name(narrower);
        Name target = load.target().name();
        return Optional.of("The filter passes more than it did for " + named
                + ". The rows that were left out then and pass now are missing from "
                + target + ", and no delta brings them. To fetch them, "
                + (load.addsUp() ? "" : "load once with mode: full, or ")
                + "roll back " + named + " and load again, or delete the content of " + target + " and load again.");
    }

    private static boolean covered(Connection inSnapshot, long request, ExtractionRequest wanted) throws SQLException {
        return RequestCuts.filterOf(inSnapshot, request, wanted.fields()).covers(wanted.rowFilter());
    }
}

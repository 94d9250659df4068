package dev.loadstone.load.run;

import dev.loadstone.load.replay.RequestCuts;
import dev.loadstone.model.Name;
import dev.loadstone.source.ExtractionRequest;
import dev.loadstone.sql.Jdbc;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A delta never goes back to the files and publications that it has taken, so it says when its filter has grown. */
final class WidenedFilter {
    private static final int MOST_NAMED = 10;

    private WidenedFilter() {}

    /** Only the first such delta that has any input says so. */
    static Optional<String> warning(Connection inSnapshot, PreparedLoad load, ExtractionRequest wanted)
            throws SQLException {
        List<Long> deltas = Jdbc.list(
                inSnapshot,
                """
                SELECT id FROM loadstone.request r WHERE dtp = ? AND source = ?
                AND EXISTS (SELECT FROM loadstone.delta_item WHERE request_id = r.id)
                AND id NOT IN (SELECT request FROM loadstone.replaced_request) ORDER BY publication""",
                row -> row.getLong(1),
                wanted.dtp().id(),
                wanted.origin().id());
        if (deltas.isEmpty() || covered(inSnapshot, deltas.get(deltas.size() - 1), wanted)) {
            return Optional.empty();
        }
        List<String> narrower = new ArrayList<>();
        for (long request : deltas) {
            if (!covered(inSnapshot, request, wanted)) {
                narrower.add(String.valueOf(request));
            }
        }
        String named = (narrower.size() == 1 ? "request " : "the requests ")
                + String.join(", ", narrower.subList(0, Math.min(MOST_NAMED, narrower.size())))
                + (narrower.size() > MOST_NAMED ? " and " + (narrower.size() - MOST_NAMED) + " more" : "");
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

package dev.loadstone.service.load.plan;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.state.PreparedLoad;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;

/** A delta belongs to its DTP, so it goes on where it was when the DTP gets another target, and says so. */
final class FormerTarget {
    private FormerTarget() {}

    /** Until a delta has brought rows to the new target. */
    static Optional<String> warning(Connection inSnapshot, PreparedLoad load) throws SQLException {
        Name dtp = load.dtp().name();
        Name target = load.target().name();
        return Jdbc.first(inSnapshot, """
                SELECT target FROM loadstone.request WHERE id = greatest(
                    (SELECT max(request_id) FROM loadstone.delta_item WHERE dtp = ?),
                    (SELECT max(request_id) FROM loadstone.delta_step WHERE dtp = ?))""", row -> Name.ofId(row.getString(1)), dtp.id(), dtp.id())
                .filter(former -> !former.equals(target))
                .map(former -> "Earlier deltas of " + dtp + " went into " + former + ". Their rows are missing from "
                        + target + ", and no delta brings them. To fetch them, delete the content of " + target
                        + ", then delete " + dtp + " and make it again.");
    }
}

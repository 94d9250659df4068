package dev.loadstone.service.dashboard;

import dev.loadstone.data.sql.Jdbc;
import java.sql.Connection;
import java.sql.SQLException;

/** The transaction in which a page is read. */
final class ReportTransaction {
    private ReportTransaction() {}

    /**
     * All its queries see one moment. Each is planned for its own values, since a period may hold one run or all of
     * them, and none is compiled to machine code, which would take longer than running it.
     */
    static void begin(Connection connection) throws SQLException {
        Jdbc.execute(
                connection,
                "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL jit = off; SET LOCAL plan_cache_mode = force_custom_plan");
    }
}

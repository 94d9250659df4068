package dev.loadstone.service.dashboard;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.engine.figures.StepMillis;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.platform.security.RequiresViewer;
import dev.loadstone.service.catalog.Catalog;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Where the whole system's time went in a period, over the requests that turned green. */
@Service
@RequiresViewer
public class Costs {
    public static final int MOST_LISTED = 100;

    /** The time is that of the step, summed over the workers. */
    public record RoutineCost(ObjectTitle dtp, String routine, long runs, long rowsRead, double millis) {}

    /** The time is that spent on queries, and on waiting for another worker's. */
    public record LookupCost(
            ObjectTitle dtp,
            String name,
            String store,
            long runs,
            long reads,
            long hits,
            long queries,
            double millis) {}

    /**
     * Each list has the most expensive first.
     *
     * @param workMillis of all steps of all packages
     */
    public record Report(double workMillis, List<RoutineCost> routines, List<LookupCost> lookups) {}

    private record DtpWork(String dtp, long runs, long rowsRead, StepMillis millis) {}

    private final Catalog catalog;
    private final ConnectionSource database;

    Costs(Catalog catalog, ConnectionSource database) {
        this.catalog = catalog;
        this.database = database;
    }

    public Report of(TimeSpan period) {
        Model model = catalog.model();
        return database.inTransaction(connection -> {
            ReportTransaction.begin(connection);
            List<DtpWork> work = work(connection, period);
            return new Report(
                    work.stream().mapToDouble(each -> each.millis().total()).sum(),
                    work.stream()
                            .flatMap(each -> routines(model, each))
                            .sorted(Comparator.comparingDouble(RoutineCost::millis)
                                    .reversed())
                            .limit(MOST_LISTED)
                            .toList(),
                    lookups(connection, model, period));
        });
    }

    private static List<DtpWork> work(Connection connection, TimeSpan period) throws SQLException {
        return Jdbc.list(
                connection,
                """
                SELECT dtp, count(*), sum(rows_read), sum(extract_millis), sum(exit_millis), sum(start_millis),
                       sum(lookups_millis), sum(rules_millis), sum(end_millis), sum(write_millis)
                FROM loadstone.request WHERE started_at >= ? AND started_at < ? AND publication IS NOT NULL GROUP BY dtp""",
                row -> new DtpWork(
                        row.getString(1),
                        row.getLong(2),
                        row.getLong(3),
                        new StepMillis(
                                row.getDouble(4),
                                row.getDouble(5),
                                row.getDouble(6),
                                row.getDouble(7),
                                row.getDouble(8),
                                row.getDouble(9),
                                row.getDouble(10))),
                period.sqlFrom(),
                period.sqlUntil());
    }

    /** Only the routines that the model still has: the others can no longer be improved. */
    private static Stream<RoutineCost> routines(Model model, DtpWork work) {
        ObjectTitle dtp = ObjectTitle.dtp(model, work.dtp());
        if (model.find(dtp.id()).isEmpty()) {
            return Stream.empty();
        }
        TransformationDefinition transformation =
                model.transformation(model.dtp(dtp.name()).transformation());
        Map<String, Double> millis = new LinkedHashMap<>();
        if (model.findSource(transformation.source())
                .filter(source -> !source.exit().isBlank())
                .isPresent()) {
            millis.put("Source exit", work.millis().exit());
        }
        if (transformation.has(RoutineKind.START)) {
            millis.put("Start routine", work.millis().start());
        }
        if (transformation.has(RoutineKind.EXPERT)) {
            millis.put("Expert routine", work.millis().rules());
        } else if (transformation.allRules().stream().map(Rule::derivation).anyMatch(Rule.Coded.class::isInstance)) {
            millis.put("Field routines and formulas", work.millis().rules());
        }
        if (transformation.has(RoutineKind.END)) {
            millis.put("End routine", work.millis().end());
        }
        return millis.entrySet().stream()
                .map(routine ->
                        new RoutineCost(dtp, routine.getKey(), work.runs(), work.rowsRead(), routine.getValue()));
    }

    private static List<LookupCost> lookups(Connection connection, Model model, TimeSpan period) throws SQLException {
        return Jdbc.list(
                connection,
                """
                SELECT dtp, name, store, count(*), sum(reads), sum(hits), sum(queries), sum(millis) AS millis
                FROM loadstone.request_lookup WHERE started_at >= ? AND started_at < ?
                GROUP BY dtp, name, store ORDER BY millis DESC LIMIT ?""",
                row -> new LookupCost(
                        ObjectTitle.dtp(model, row.getString(1)),
                        row.getString(2),
                        row.getString(3),
                        row.getLong(4),
                        row.getLong(5),
                        row.getLong(6),
                        row.getLong(7),
                        row.getDouble(8)),
                period.sqlFrom(),
                period.sqlUntil(),
                MOST_LISTED);
    }
}

package dev.loadstone.service.load;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CompiledRoutines;
import dev.loadstone.abap.query.ReadFailure;
import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.extract.Extractor;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.engine.RuleTrial;
import dev.loadstone.engine.lookup.LoadReads;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.PlanOutcome;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.catalog.Catalog;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/** What the rules of a transformation that is being edited make of the first real source rows. It only reads. */
@Service
@RequiresSupport
public class RulePreviews {
    private static final Budget BUDGET = new Budget(Duration.ofSeconds(3), Budget.SNIPPET.memoryBytes());

    private final Catalog catalog;
    private final Extractor extractor;
    private final SharedBuffers buffers;
    private final ConnectionSource database;

    /**
     * The outcome of a preview.
     *
     * @param results by the place of a rule, such as {@code rules.COST}: one per row. A faulty rule has none.
     * @param remark why there are no results, or empty
     */
    public record Preview(Map<Place, List<RuleTrial.Outcome>> results, String remark) {
        static Preview none(String reason) {
            return new Preview(Map.of(), reason);
        }
    }

    RulePreviews(Catalog catalog, Extractor extractor, SharedBuffers buffers, ConnectionSource database) {
        this.catalog = catalog;
        this.extractor = extractor;
        this.buffers = buffers;
        this.database = database;
    }

    public Preview preview(TransformationDefinition draft, int rows) {
        return catalog.read(
                catalog.model().all(StoreDefinition.class).stream()
                        .map(StoreDefinition::name)
                        .toList(),
                model -> preview(model, draft, rows));
    }

    private Preview preview(Model model, TransformationDefinition draft, int rows) {
        PlanOutcome planning = TransformationPlanner.plan(model, draft.withoutRoutine(RoutineKind.END));
        TransformationPlan whole = planning.draft();
        if (whole == null
                || planning.problems().stream()
                        .anyMatch(problem -> problem.where().isWithin(Place.LOOKUPS))) {
            return Preview.none(
                    "Results appear once the source, the target and the lookups are active and have no problems.");
        }
        TransformationPlan plan = withoutFaultyRules(
                whole, AbapCompiler.compile(whole, model, Buffering.OFF).problems());
        CompiledRoutines routines = AbapCompiler.compile(plan, model, Buffering.OFF);
        if (!routines.problems().isEmpty()) {
            return Preview.none(
                    "Results appear once the global parts and the start routine have no problems and need no draft.");
        }
        try {
            return database.inTransaction(connection -> tryRules(connection, model, plan, routines, rows));
        } catch (RoutineFailure failure) {
            return Preview.none("The routine " + failure.where() + " fails in line " + failure.line() + ": "
                    + failure.getMessage());
        } catch (Refusal | Conflict | ReadFailure | InvalidValue failure) {
            return Preview.none(String.valueOf(failure.getMessage()));
        }
    }

    private Preview tryRules(
            Connection connection, Model model, TransformationPlan plan, CompiledRoutines routines, int rows)
            throws SQLException {
        Snapshot.beginReadOnly(connection);
        List<Row> source = extractor
                .sample(connection, model, plan.definition().source(), rows)
                .rows();
        if (source.isEmpty()) {
            return Preview.none(plan.definition().source() + " has no rows yet.");
        }
        ZonedDateTime now = ZonedDateTime.now(ZoneId.systemDefault());
        try (LoadReads reads = new LoadReads(buffers, model, plan, now.toLocalDate(), rows, Buffering.OFF)) {
            RunContext context = new RunContext(0, CurrentUser.name(), now, BUDGET, ErrorPolicy.STOP, () -> false);
            Map<Place, List<RuleTrial.Outcome>> results =
                    new RuleTrial(plan, routines, context, reads.forWorker(connection)).run(source);
            return new Preview(
                    results,
                    results.isEmpty() && !plan.groups().isEmpty()
                            ? "No rule gives a result for the first " + source.size() + " rows."
                            : "");
        }
    }

    private static TransformationPlan withoutFaultyRules(TransformationPlan plan, List<Problem> problems) {
        Set<Place> faulty = problems.stream().map(Problem::where).collect(Collectors.toSet());
        List<List<RulePlan>> groups = plan.groups().stream()
                .map(group -> group.stream()
                        .map(rule -> faulty.contains(rule.where())
                                ? new RulePlan(rule.where(), rule.target(), new Rule.NoUpdate())
                                : rule)
                        .toList())
                .toList();
        return new TransformationPlan(
                plan.definition(),
                plan.sourceFields(),
                plan.exit(),
                plan.target(),
                plan.lookups(),
                groups,
                plan.updates());
    }
}

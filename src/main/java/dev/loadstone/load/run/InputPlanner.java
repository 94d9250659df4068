package dev.loadstone.load.run;

import dev.loadstone.engine.ErrorPolicy;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.load.errors.ErrorEntry;
import dev.loadstone.load.errors.ErrorTable;
import dev.loadstone.load.errors.StackExtraction;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.Selection;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.row.Row;
import dev.loadstone.source.Extraction;
import dev.loadstone.source.ExtractionRequest;
import dev.loadstone.source.ExtractionRequest.Scope;
import dev.loadstone.source.extract.Extractor;
import dev.loadstone.store.StoreRelation;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.stereotype.Component;
import org.springframework.util.DigestUtils;

/** Decides what a request reads, in its snapshot. */
@Component
class InputPlanner {
    private final Extractor extractor;
    private final DtpFilters filters;

    InputPlanner(Extractor extractor, DtpFilters filters) {
        this.extractor = extractor;
        this.filters = filters;
    }

    Input plan(Run run, List<Name> grouping) throws SQLException {
        PreparedLoad load = run.load();
        boolean reloadsErrors = run.settings().reloadsErrors();
        if (run.partition() != null) {
            PartitionReloads.check(
                    run.coordinator(), load.model(), load.dtp(), Objects.requireNonNull(run.partition()));
        }
        List<LoadMessage> messages = new ArrayList<>();
        // Rows on the stack have passed the filter of their day.
        Map<Name, Selection> filter = reloadsErrors
                ? Map.of()
                : filters.resolve(
                        load,
                        run.coordinator(),
                        run.context(ErrorPolicy.STOP, run.signal()::isStopped),
                        messages::addAll);
        ExtractionRequest wanted = new ExtractionRequest(
                load.model(),
                load.origin(),
                run.dtp(),
                run.id(),
                scope(run),
                filter,
                run.settings().packageSize(),
                grouping);
        List<ErrorEntry> stack = ErrorTable.all(run.coordinator(), run.dtp());
        ErrorPolicy policy = policy(run, grouping, reloadsErrors ? List.of() : stack);
        String circumstances = List.of(
                        load.versions(), storeVersions(run), run.startedAt().toLocalDate(), filter, grouping, stack)
                .toString();
        Extraction extraction =
                reloadsErrors ? new StackExtraction(wanted, stack) : extractor.plan(run.coordinator(), wanted);
        String fingerprint = extraction
                .fingerprint()
                .map(staged -> DigestUtils.md5DigestAsHex((staged + circumstances).getBytes(StandardCharsets.UTF_8)))
                .orElse(null);
        extraction.warnings().forEach(text -> messages.add(new LoadMessage("W", 0, 0, "", 0, text, true)));
        return new Input(wanted, extraction, policy, fingerprint, messages);
    }

    private static Scope scope(Run run) {
        if (run.load().dtp().mode() == DtpDefinition.Mode.FULL) {
            return Scope.FULL;
        }
        if (run.partition() == null) {
            return Scope.DELTA;
        }
        // Where loading a row twice counts it twice, the reload and the next delta must not both load it.
        boolean addsUp = !run.load().target().type().overwrites()
                || run.load().plan().updates().contains(FieldUpdate.SUM);
        return addsUp ? Scope.RELOAD : Scope.FULL;
    }

    private static ErrorPolicy policy(Run run, List<Name> grouping, List<ErrorEntry> stack) {
        DtpDefinition dtp = run.load().dtp();
        // A failed row's partition is unknown, so a reload could not tell whether the row is its to stack.
        if (run.partition() != null) {
            return ErrorPolicy.STOP;
        }
        List<Name> holdKey = ErrorPolicy.holdKey(dtp, run.load().plan());
        List<Row> stacked = holdKey.isEmpty()
                ? List.of()
                : StackExtraction.toRows(run.load().plan().sourceFields(), stack)
                        .rows();
        return new ErrorPolicy(
                dtp.errorHandling() != DtpDefinition.ErrorHandling.STOP, holdKey, !grouping.isEmpty(), stacked);
    }

    private static List<Long> storeVersions(Run run) throws SQLException {
        Model model = run.load().model();
        List<Long> versions = new ArrayList<>();
        for (Name store : run.load().stores()) {
            versions.add(StoreRelation.of(model, model.store(store)).version(run.coordinator()));
        }
        return versions;
    }
}

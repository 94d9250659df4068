package dev.loadstone.service.simulation.trace;

import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.store.table.RowCheck;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.simulation.CodeLine;
import dev.loadstone.service.simulation.StepRow;
import dev.loadstone.service.simulation.StepRow.Fate;
import dev.loadstone.service.simulation.StepRows;
import dev.loadstone.service.simulation.trace.Trace.Event;
import dev.loadstone.service.simulation.trace.Trace.Outcome;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Tells what happened to one source row, step by step. */
final class RowStory {
    private static final CodeLine NOWHERE = new CodeLine(Place.NONE, 0);

    private final TracedPackage run;
    private final int record;
    private final Map<Name, Map<String, String>> lookupRows;
    private final List<Event> events = new ArrayList<>();

    private RowStory(TracedPackage run, int record) {
        this.run = run;
        this.record = record;
        lookupRows = run.lookupRows(record);
    }

    /** Where RECORD does not show what stems from the row, and rows do not affect each other, it runs the row alone. */
    static Trace.Rerun of(TracedPackage run, int record, List<String> doubts) throws SQLException {
        boolean alone = !run.keepsRecords() && !run.facts().combinesValues();
        RowStory story = alone ? new RowStory(run.runAlone(record), 1) : new RowStory(run, record);
        story.add(
                PackageStep.EXTRACT,
                NOWHERE,
                "Read as record %,d of package %,d."
                        .formatted(record, run.input().number()));
        Outcome outcome = story.follow();
        List<Trace.Result> results = outcome == Outcome.UNKNOWN
                ? List.of()
                : new FieldOrigins(story.run, story.record, story.lookupRows).results();
        return new Trace.Rerun(outcome, doubts, story.events, results);
    }

    private Outcome follow() {
        for (StepRows rows : run.result().steps()) {
            PackageStep step = rows.step();
            List<StepRow> own = run.rowsOf(step, record);
            int leaving = run.leaving(step, record).size();
            if (losesTrack(rows, own)) {
                add(
                        step,
                        new CodeLine(run.routineOf(step), 0),
                        "The trace loses the row here: the code combines rows, and does not keep their RECORD."
                                + " The debugger can follow it.");
                return Outcome.UNKNOWN;
            }
            own.forEach(row -> tellChanges(step, row));
            if (leaving == 0 && !own.isEmpty()) {
                return tellEnd(step, own.get(0));
            }
            if (step == PackageStep.RULES) {
                add(
                        step,
                        run.place(step, record, RowWatch::came),
                        "Became " + leaving + (leaving == 1 ? " target row." : " target rows."));
            } else if (own.stream().anyMatch(row -> row.fate() == Fate.DROPPED)) {
                add(step, new CodeLine(run.routineOf(step), 0), "Some of its rows were dropped.");
            }
        }
        LoadMessage failure = run.result().failure();
        if (failure == null) {
            return tellWriting();
        }
        boolean own = run.alone() || failure.record() == record;
        List<StepRows> done = run.result().steps();
        add(
                done.isEmpty()
                        ? PackageStep.EXTRACT
                        : following(done.get(done.size() - 1).step()),
                new CodeLine(failure.where(), failure.line()),
                (own ? "It failed the package: " : "The package failed: ") + failure.text());
        return own ? Outcome.ERROR : Outcome.NOT_REACHED;
    }

    /** Whether the step's routine may have passed the row on under another RECORD, or none. */
    private boolean losesTrack(StepRows rows, List<StepRow> own) {
        PackageStep step = rows.step();
        if (run.alone() || run.routineOf(step).isEmpty() || rows.rows().isEmpty()) {
            return false;
        }
        boolean vanished = own.stream().allMatch(row -> row.fate() == Fate.DROPPED);
        boolean setAside = own.stream().anyMatch(row -> row.fate() == Fate.ERROR || row.fate() == Fate.HELD);
        // An expert routine makes new rows, and one that adds rows up can give its result only one RECORD.
        boolean mayBeAbsorbed = step == PackageStep.RULES && run.facts().combinesValues();
        return (vanished && (mayBeAbsorbed || TracedPackage.hasRowsWithoutRecord(rows)))
                || (run.facts().renumbersRecords() && !setAside);
    }

    private PackageStep following(PackageStep step) {
        return switch (step) {
            case EXTRACT -> PackageStep.EXIT;
            case EXIT -> run.routineOf(PackageStep.RULES).isEmpty() ? PackageStep.START : PackageStep.RULES;
            case START, LOOKUPS -> PackageStep.RULES;
            case RULES -> PackageStep.END;
            case END, WRITE -> PackageStep.WRITE;
        };
    }

    private void tellChanges(PackageStep step, StepRow row) {
        Map<String, String> now = row.texts();
        row.changedFrom().forEach((field, before) -> {
            int slot = row.type().slotOf(Name.ofId(field));
            add(
                    step,
                    run.place(step, record, watch -> watch.changeOf(slot)),
                    field + " changed from " + InvalidValue.quote(before) + " to "
                            + InvalidValue.quote(now.getOrDefault(field, "")) + ".");
        });
    }

    private Outcome tellEnd(PackageStep step, StepRow row) {
        LoadMessage cause = row.cause();
        if (cause != null && row.fate() != Fate.DROPPED) {
            add(step, new CodeLine(cause.where(), cause.line()), cause.text());
            return switch (row.fate()) {
                case MERGED -> Outcome.MERGED;
                case HELD -> Outcome.HELD;
                case ERROR, PASSED, CHANGED, ADDED, DROPPED, TAKES_BACK -> Outcome.ERROR;
            };
        }
        if (row.fate() == Fate.TAKES_BACK) {
            add(
                    step,
                    NOWHERE,
                    "A before image: it takes back what its row put into "
                            + run.plan().target().name() + ".");
            return tellWriting();
        }
        if (row.fate() == Fate.MERGED) {
            add(
                    step,
                    NOWHERE,
                    "Added to record %,d, which has the same key."
                            .formatted(sameKey(row).findFirst().orElse(0)));
            return Outcome.MERGED;
        }
        if (step == PackageStep.RULES && run.routineOf(step).isEmpty()) {
            tellSkip();
        } else if (step == PackageStep.RULES) {
            add(step, run.place(step, record, RowWatch::went), "Dropped: the routine made no row from it.");
        } else if (step == PackageStep.WRITE) {
            add(step, NOWHERE, "Dropped, since it lies outside the partition that the request reloads.");
        } else if (run.routineOf(step).isEmpty()) {
            add(step, NOWHERE, "Dropped, since the target needs no such image.");
        } else {
            add(
                    step,
                    run.place(step, record, RowWatch::went),
                    run.facts().combinesValues()
                            ? "Dropped. The code combines rows, so another row may have got its values."
                            : "Dropped.");
        }
        return Outcome.DROPPED;
    }

    private void tellSkip() {
        for (LookupPlan lookup : run.plan().lookups()) {
            if (lookup.definition().onMiss() == LookupDefinition.OnMiss.SKIP
                    && Map.of().equals(lookupRows.get(lookup.name()))) {
                add(
                        PackageStep.LOOKUPS,
                        new CodeLine(lookup.where(), 0),
                        "Dropped, since " + lookup.store().name() + " has no row for it.");
                return;
            }
        }
        add(PackageStep.RULES, run.lines().skipOf(record).orElse(NOWHERE), "Dropped by the rule.");
    }

    private Outcome tellWriting() {
        StoreDefinition target = run.plan().target();
        RowCheck check = new RowCheck(target);
        for (StepRow row : run.leaving(PackageStep.WRITE, record)) {
            Name partition = check.partitionOf(row.row());
            String mode = row.texts().getOrDefault(Field.RECORDMODE.id(), "");
            add(
                    PackageStep.WRITE,
                    NOWHERE,
                    "Written to " + target.name() + (partition == null ? "" : ", partition " + partition)
                            + (mode.isEmpty() ? "." : ", with record mode " + mode + "."));
            int last = sameKey(row).max().orElse(record);
            if (last > record && target.type().overwrites() && !target.isTimeDependent()) {
                add(
                        PackageStep.WRITE,
                        NOWHERE,
                        "Merged at activation with record %,d, which has the same key and comes later."
                                .formatted(last));
                return Outcome.MERGED;
            }
        }
        return Outcome.WRITTEN;
    }

    private IntStream sameKey(StepRow row) {
        RowKey key = row.type().key(run.plan().target().key());
        return run.result().step(PackageStep.WRITE).stream()
                .flatMap(rows -> rows.rows().stream())
                .filter(other -> key.equal(other.row(), key, row.row()))
                .mapToInt(StepRow::record);
    }

    private void add(PackageStep step, CodeLine place, String text) {
        events.add(new Event(step, place.where(), place.line(), text));
    }
}

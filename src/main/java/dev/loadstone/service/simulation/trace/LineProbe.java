package dev.loadstone.service.simulation.trace;

import dev.loadstone.abap.debug.Inspector;
import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.abap.runtime.value.StatementListener;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.data.row.Row;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.service.simulation.CodeLine;
import dev.loadstone.service.simulation.Probe;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the lines at which routines change, add and drop some records. */
final class LineProbe implements Probe {
    /** By routine, the table that it hands on. */
    private static final Map<Place, String> PACKAGES = Map.of(
            Place.EXIT,
            "C_T_DATA",
            RoutineKind.START.where(),
            "SOURCE_PACKAGE",
            RoutineKind.END.where(),
            "RESULT_PACKAGE",
            RoutineKind.EXPERT.where(),
            "RESULT_PACKAGE");

    private final List<Integer> records;
    private final Map<Place, Map<Integer, RowWatch>> watches = new HashMap<>();
    private final Map<Integer, CodeLine> skips = new HashMap<>();
    private final Map<Integer, List<Boolean>> ruleResults = new HashMap<>();
    private final Map<Integer, List<Attempt>> attempts = new HashMap<>();
    private final SelectWatch selects = new SelectWatch();
    private @Nullable CodeLine last;

    /** One rule group's run for a record, with the SELECTs of each of its field routines. */
    private static final class Attempt {
        private final Row target;
        private final Map<Place, List<Trace.Select>> selects = new HashMap<>();
        private boolean kept;

        Attempt(Row target) {
            this.target = target;
        }
    }

    LineProbe(List<Integer> records) {
        this.records = records;
    }

    RowWatch watch(Place routine, int record) {
        return watches.computeIfAbsent(routine, first -> new HashMap<>()).computeIfAbsent(record, RowWatch::new);
    }

    /** The formula or field routine that skipped the record. */
    Optional<CodeLine> skipOf(int record) {
        return Optional.ofNullable(skips.get(record));
    }

    /** The rule groups that gave the record a row, in their order. A group ends at the first rule that skips. */
    List<List<RulePlan>> groupsOf(int record, TransformationPlan plan) {
        Iterator<Boolean> results = ruleResults.getOrDefault(record, List.of()).iterator();
        List<List<RulePlan>> kept = new ArrayList<>();
        for (List<RulePlan> group : plan.groups()) {
            if (group.stream().filter(RulePlan::isCoded).allMatch(rule -> results.hasNext() && results.next())) {
                kept.add(group);
            }
        }
        return kept;
    }

    /** The SELECTs that the rule ran for one of the record's rows, counted among those whose group has code. */
    List<Trace.Select> selectsOf(int record, int codedRow, RulePlan rule) {
        return attempts.getOrDefault(record, List.of()).stream()
                .filter(attempt -> attempt.kept)
                .skip(codedRow)
                .findFirst()
                .map(attempt -> attempt.selects.get(rule.where()))
                .orElse(List.of());
    }

    @Override
    public DataAccess around(DataAccess data) {
        return selects.around(data);
    }

    @Override
    public Routines routines(LoadProgram program, RoutineHost host) {
        return program.routines().newRoutines(host, Hooks::new);
    }

    @Override
    public Routines.CodedRule around(RulePlan plan, Routines.CodedRule rule) {
        return (source, lookups, target) -> {
            int record = source.int32(source.size() - 1);
            if (!records.contains(record)) {
                return rule.apply(source, lookups, target);
            }
            last = null;
            Attempt attempt = attemptOn(record, target);
            attempt.kept = false;
            selects.noteInto(attempt.selects.computeIfAbsent(plan.where(), where -> new ArrayList<>()));
            try {
                attempt.kept = rule.apply(source, lookups, target);
            } finally {
                selects.noteInto(null);
            }
            ruleResults.computeIfAbsent(record, first -> new ArrayList<>()).add(attempt.kept);
            if (!attempt.kept) {
                skips.put(record, Objects.requireNonNullElse(last, new CodeLine(plan.where(), 1)));
            }
            return attempt.kept;
        };
    }

    /** Each run of a group fills a row of its own, so the very row tells them apart. */
    @SuppressWarnings("ReferenceEquality")
    private Attempt attemptOn(int record, Row target) {
        List<Attempt> made = attempts.computeIfAbsent(record, first -> new ArrayList<>());
        if (made.isEmpty() || made.get(made.size() - 1).target != target) {
            made.add(new Attempt(target));
        }
        return made.get(made.size() - 1);
    }

    private final class Hooks implements StatementListener {
        private final Inspector inspector;
        private @Nullable Frame routine;
        private @Nullable Table table;
        private List<RowWatch> watching = List.of();

        Hooks(Inspector inspector) {
            this.inspector = inspector;
        }

        @Override
        public void beforeStatement(Frame frame) {
            if (frame.caller() == null && !frame.equals(routine)) {
                begin(frame);
            }
            look(last == null);
            last = new CodeLine(frame.where(), frame.line());
        }

        @Override
        public void beforeReturn(Frame frame) {
            if (frame.equals(routine)) {
                look(true);
                table = null;
            }
        }

        private void begin(Frame frame) {
            routine = frame;
            last = null;
            String name = PACKAGES.get(frame.part());
            Cell cell = name == null ? null : inspector.find(frame, name, true);
            table = cell != null && cell.isBound() && cell.get() instanceof Table rows ? rows : null;
            watching = table == null
                    ? List.of()
                    : records.stream()
                            .map(record -> watch(frame.part(), record))
                            .toList();
        }

        private void look(boolean thoroughly) {
            for (int index = 0; table != null && index < watching.size(); index++) {
                watching.get(index).look(table, last, thoroughly);
            }
        }
    }
}

package dev.loadstone.engine.steps;

import dev.loadstone.data.row.Row;
import dev.loadstone.engine.errors.ErrorSpread;
import dev.loadstone.engine.errors.PackageErrors;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.lookup.WorkerReads;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.engine.program.RunContext;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Spreads errors by what only the logic can tell: the target's keys, and the rows that routines have merged. */
public final class DryRunSpread implements ErrorSpread {
    private final LoadProgram program;
    private final ErrorPolicy policy;
    private final DryRun dryRun;
    private final RoutineMerges routineMerges;
    private final BlankValues blanks;
    private @Nullable Set<Object> stackedKeys;

    public DryRunSpread(LoadProgram program, RunContext context, WorkerReads reads) {
        this.program = program;
        policy = context.errors();
        dryRun = new DryRun(program, context, reads);
        routineMerges = new RoutineMerges(program, dryRun);
        blanks = new BlankValues(program.plan().targetFields());
    }

    @Override
    public void after(PackageStep step, List<Row> rows, PackageErrors errors) {
        boolean byKey = policy.holdsTargetKeys() && program.keyLogic().isFinalAfter(step);
        if (byKey && !policy.stacked().isEmpty()) {
            holdBehindStack(rows, errors);
        }
        if (errors.count() == 0) {
            return;
        }
        if (byKey) {
            rows.forEach(row -> errors.hasKey(RecordNumbers.of(row), keyOf(row)));
        }
        BitSet tried = new BitSet();
        int before;
        do {
            before = errors.count();
            if (byKey) {
                BitSet due = errors.records();
                due.andNot(tried);
                tried.or(due);
                dryRun.keysOf(errors.sourceRows(due)).forEach(key -> errors.hasKey(RecordNumbers.of(key), keyOf(key)));
            }
            errors.holdDependents(rows);
            routineMerges.hold(step, errors);
        } while (errors.count() > before);
    }

    private void holdBehindStack(List<Row> rows, PackageErrors errors) {
        if (stackedKeys == null) {
            // Made anew for each load, since corrections, rules and looked-up data may have changed.
            stackedKeys =
                    dryRun.keysOf(policy.stacked()).stream().map(this::keyOf).collect(Collectors.toSet());
        }
        for (Row row : rows) {
            if (errors.isKnown(RecordNumbers.of(row)) && stackedKeys.contains(keyOf(row))) {
                errors.hold(RecordNumbers.of(row));
            }
        }
    }

    private Object keyOf(Row row) {
        blanks.makeInitial(row);
        return program.keyLogic().valuesOf(row);
    }
}

package dev.loadstone.abap;

import dev.loadstone.abap.optimize.Prefetching;
import dev.loadstone.abap.runtime.Execution;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.problem.Place;
import java.util.List;

/** Calls the entries of a compiled transformation, which are named by their {@code where}. */
record WorkerRoutines(Execution execution, List<Place> entries, int firstRule) implements Routines {
    @Override
    public void beginPackage(int number) {
        execution.beginPackage(number);
    }

    @Override
    public List<Row> exit(List<Row> extracted) {
        return run(Place.EXIT, extracted);
    }

    @Override
    public List<Row> start(List<Row> sourcePackage) {
        return run(RoutineKind.START.where(), sourcePackage);
    }

    @Override
    public void beginRules(List<Row> sourcePackage) {
        run(Prefetching.RULES, sourcePackage);
        execution.beginRules(sourcePackage);
    }

    @Override
    public CodedRule rule(int index) {
        int entry = firstRule + index;
        Place where = entries.get(entry);
        return (source, lookups, target) -> execution.runRule(entry, where, source, lookups, target);
    }

    @Override
    public List<Row> end(List<Row> resultPackage) {
        return run(RoutineKind.END.where(), resultPackage);
    }

    @Override
    public List<Row> expert(List<Row> sourcePackage) {
        return run(RoutineKind.EXPERT.where(), sourcePackage);
    }

    private List<Row> run(Place where, List<Row> rows) {
        int entry = entries.indexOf(where);
        return entry < 0 ? rows : execution.runRoutine(entry, where, rows);
    }
}

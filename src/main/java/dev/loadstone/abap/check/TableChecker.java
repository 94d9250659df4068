package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.RowTarget;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Descriptions;
import dev.loadstone.abap.runtime.value.TableChanges;
import dev.loadstone.abap.type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands each statement on an internal table to its checker, and checks the operands that those share. */
record TableChecker(CheckContext context) {
    List<Step> check(TableStatement statement) {
        LoopChecker loops = new LoopChecker(context);
        return switch (statement) {
            case TableStatement.Loop loop -> loops.loop(loop);
            case TableStatement.LoopMembers loop -> loops.members(loop);
            case TableStatement.At at -> new ControlLevelChecker(context).level(at);
            case TableStatement.OnChange change -> new ControlLevelChecker(context).onChange(change);
            case TableStatement.Sum sum -> new ControlLevelChecker(context).sum(sum);
            case TableStatement.Read read -> new SearchChecker(context).read(read);
            case TableStatement.RowAddition addition ->
                collected(steps -> new RowAdditionChecker(context).check(addition, steps));
            case TableStatement.RowChange change ->
                collected(steps -> new RowChangeChecker(context).check(change, steps));
            case TableStatement.Sort sort
            when DynamicColumnChecker.applies(sort.columns()) ->
                collected(steps ->
                        steps.add(new DynamicColumnChecker(context).sort(sort, changed(sort.table(), steps))));
            case TableStatement.Sort sort ->
                collected(steps -> steps.add(SortChecker.check(sort, changed(sort.table(), steps))));
            case TableStatement.Describe describe -> collected(steps -> describe(describe, steps));
        };
    }

    private static List<Step> collected(Consumer<List<Step>> check) {
        List<Step> steps = new ArrayList<>();
        check.accept(steps);
        return steps;
    }

    private void describe(TableStatement.Describe describe, List<Step> steps) {
        Value table = context.repeatable(context.names().table(describe.table()), steps);
        steps.add(new Step.Assign(context.sy("TFILL"), TableOperands.size(table)));
        Optional.ofNullable(describe.lines())
                .ifPresent(lines -> steps.add(context.targets().move(lines, TableOperands.size(table))));
        Optional.ofNullable(describe.kind())
                .ifPresent(kind -> steps.add(context.targets()
                        .move(kind, Calls.function(Descriptions.class, "tableKind", Scalar.FLAG, table))));
    }

    Value changed(Expression table, List<Step> steps) {
        return context.repeatable(context.targets().table(table), steps);
    }

    /** The position of the current row of the LOOP over the table. */
    static Value current(Value table) {
        return Calls.function(TableChanges.class, "current", Scalar.INT, table);
    }

    /** The work area, or the header line, as a row that is only read. */
    Value given(@Nullable Expression workArea, Expression named, Value table) {
        return TableOperands.asLine(
                table, workArea(workArea, named, table), (workArea == null ? named : workArea).at());
    }

    Value workArea(@Nullable Expression workArea, Expression named, Value table) {
        return workArea == null
                ? context.names().header(named)
                : context.values().read(workArea, TableOperands.typeOf(table).row());
    }

    List<Step> result(@Nullable RowTarget target, Value row) {
        return target == null ? List.of() : context.targets().take(target, row).steps();
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.RowRange;
import dev.loadstone.abap.ast.RowSearch;
import dev.loadstone.abap.ast.RowTarget;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.dynamic.DynamicColumns;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Key;
import dev.loadstone.abap.runtime.value.TableChanges;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Checks MODIFY and DELETE. */
record RowChangeChecker(CheckContext context) {
    private static final List<Boolean> ASCENDING = List.of(false);

    void check(TableStatement.RowChange statement, List<Step> steps) {
        TableChecker tables = new TableChecker(context);
        SearchChecker searches = new SearchChecker(context);
        switch (statement) {
            case TableStatement.ModifyByKey modify -> {
                Value table = tables.changed(modify.table(), steps);
                SearchChecker.Found found = searches.search(
                        modify.table(),
                        table,
                        new RowSearch.ByWorkArea(
                                modify.workArea() == null ? modify.table() : modify.workArea(), modify.key(), false),
                        steps);
                modify(
                        found,
                        tables.given(modify.workArea(), modify.table(), table),
                        modify.transporting(),
                        modify.result(),
                        steps);
            }
            case TableStatement.ModifyAt modify -> {
                Value table = tables.changed(modify.table(), steps);
                modify(
                        at(table, modify.index(), modify.key(), steps),
                        tables.given(modify.workArea(), modify.table(), table),
                        modify.transporting(),
                        modify.result(),
                        steps);
            }
            case TableStatement.ModifyWhere modify -> {
                Value table = tables.changed(modify.table(), steps);
                Value values = context.hold(tables.given(modify.workArea(), modify.table(), table), steps);
                Value columns = transported(table, modify.transporting(), steps);
                eachMatch(
                        table,
                        new RowRange(null, null, null, null, modify.where()),
                        steps,
                        (rows, position) -> new Step.Evaluate(Calls.function(
                                modifier(modify.transporting()),
                                "modify",
                                Internal.BOOLEAN,
                                rows,
                                position,
                                values,
                                columns)));
            }
            case TableStatement.DeleteByKey delete -> {
                RowSearch search = delete.search() instanceof RowSearch.ByWorkArea area && area.workArea() == null
                        ? new RowSearch.ByWorkArea(delete.table(), area.key(), false)
                        : delete.search();
                delete(searches.search(delete.table(), tables.changed(delete.table(), steps), search, steps), steps);
            }
            case TableStatement.DeleteAt delete ->
                delete(at(tables.changed(delete.table(), steps), delete.index(), delete.key(), steps), steps);
            case TableStatement.DeleteRange delete ->
                eachMatch(
                        tables.changed(delete.table(), steps),
                        delete.range(),
                        steps,
                        (rows, position) -> Calls.run(TableChanges.class, "delete", rows, position));
            case TableStatement.DeleteDuplicates delete
            when DynamicColumnChecker.applies(delete.comparing()) ->
                new DynamicColumnChecker(context)
                        .deleteDuplicates(
                                searches.inOrderOf(tables.changed(delete.table(), steps), delete.key(), steps),
                                delete.comparing(),
                                steps);
            case TableStatement.DeleteDuplicates delete -> {
                Value table = searches.inOrderOf(tables.changed(delete.table(), steps), delete.key(), steps);
                List<TableStatement.ColumnPart> columns = delete.allFields()
                        ? List.of(
                                new TableStatement.ColumnPart(new Identifier(delete.at(), TableType.TABLE_LINE), 0, 0))
                        : delete.comparing();
                steps.add(Calls.run(
                        TableChanges.class,
                        "deleteAdjacentDuplicates",
                        table,
                        ColumnResolver.key(table, columns, ASCENDING)));
            }
        }
    }

    /** The row at an index, or else the current one of the LOOP over the table. */
    private SearchChecker.Found at(
            Value table, @Nullable Expression index, @Nullable Identifier key, List<Step> steps) {
        if (index != null) {
            Value ordered = SearchChecker.indexed(new SearchChecker(context).inOrderOf(table, key, steps), index.at());
            return new SearchChecker.Found(
                    ordered,
                    Calls.function(
                            TableChanges.class,
                            "position",
                            Scalar.INT,
                            ordered,
                            context.values().as(index, Scalar.INT)),
                    List.of());
        }
        return context.tableLoops().stream()
                .filter(loop -> loop.table().equals(table))
                .findFirst()
                .map(loop -> new SearchChecker.Found(
                        Calls.method(loop.cursor(), "table", table.type()),
                        Calls.method(loop.cursor(), "current", Scalar.INT),
                        List.of()))
                .orElseGet(() -> new SearchChecker.Found(table, TableChecker.current(table), List.of()));
    }

    private void modify(
            SearchChecker.Found found,
            Value values,
            List<Identifier> transporting,
            @Nullable RowTarget result,
            List<Step> steps) {
        Value position = context.hold(found.position(), steps);
        Value done = Calls.function(
                modifier(transporting),
                "modify",
                Internal.BOOLEAN,
                found.table(),
                position,
                values,
                transported(found.table(), transporting, steps));
        steps.add(Step.when(
                done,
                new TableChecker(context).result(result, TableOperands.rowAt(found.table(), position)),
                List.of()));
    }

    private static Class<?> modifier(List<Identifier> transporting) {
        return DynamicColumnChecker.applies(transporting) ? DynamicColumns.class : TableChanges.class;
    }

    private Value transported(Value table, List<Identifier> names, List<Step> steps) {
        if (DynamicColumnChecker.applies(names)) {
            return new DynamicColumnChecker(context).transported(table, names, steps);
        }
        return names.isEmpty()
                ? Calls.object(new Key(List.of()))
                : ColumnResolver.key(
                        table,
                        names.stream()
                                .map(name -> new TableStatement.ColumnPart(name, 0, 0))
                                .toList(),
                        ASCENDING);
    }

    private static void delete(SearchChecker.Found found, List<Step> steps) {
        steps.add(Calls.run(TableChanges.class, "delete", found.table(), found.position()));
    }

    /** Changes each row of the range, given its table and position; sy-subrc says whether there was one. */
    private void eachMatch(Value table, RowRange range, List<Step> steps, BiFunction<Value, Value, Step> change) {
        Value matched = context.fresh(Scalar.INT, steps);
        steps.addAll(new LoopChecker(context)
                .eachRowToChange(
                        table,
                        range,
                        (cursor, row) -> List.of(
                                new Step.Assign(matched, Calls.integer(1)),
                                change.apply(
                                        Calls.method(cursor, "table", table.type()),
                                        Calls.method(cursor, "takeOut", Scalar.INT)))));
        steps.add(new Step.Assign(
                context.sy("SUBRC"),
                new Value.Choice(Operands.isInitial(matched), Calls.integer(4), Calls.integer(0))));
    }
}

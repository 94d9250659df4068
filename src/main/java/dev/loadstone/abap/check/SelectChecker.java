package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.opensql.CheckedQuery;
import dev.loadstone.abap.opensql.HostArgument;
import dev.loadstone.abap.opensql.QueryChecker;
import dev.loadstone.abap.opensql.dynamic.DynamicRead;
import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.abap.runtime.select.Portions;
import dev.loadstone.abap.runtime.select.SelectSite;
import dev.loadstone.abap.runtime.select.Selects;
import dev.loadstone.abap.runtime.value.Cursor;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Checks a SELECT, and lowers it to the steps that set its parameters, run it, and assign its rows. */
record SelectChecker(CheckContext context) {
    /** A statement whose head has been checked; {@code around} puts the body of its loop, if it has one, in place. */
    private record Head(UnaryOperator<List<Step>> around) {}

    List<Step> check(SelectStatement select) {
        Head head = context.attempt(() -> head(select), new Head(body -> body));
        new StatementChecker(context).declareLeftOver(select);
        List<Statement> body = select.body();
        return head.around().apply(body == null ? List.of() : context.loopBody(body));
    }

    private Head head(SelectStatement select) {
        SelectHosts.requireTables(context, select.query());
        DynamicSelectChecker dynamic = new DynamicSelectChecker(context, select);
        SelectTarget target = new SelectTarget(context, select);
        if (select.query().single() && target.isTable()) {
            throw CheckAborted.fault(select.at(), "SELECT SINGLE reads one row, so its target cannot be a table.");
        }
        return dynamic.isNeeded() ? dynamicHead(select, dynamic, target) : staticHead(select, target);
    }

    private Head dynamicHead(SelectStatement select, DynamicSelectChecker dynamic, SelectTarget target) {
        CheckedQuery query = dynamic.knowsColumns()
                ? QueryChecker.check(select.query(), target.wanted(), new SelectHosts(context, select.query()))
                : null;
        List<Step> steps = new ArrayList<>();
        Value read = dynamic.prepare(target, query, steps);
        Value.Var result =
                context.pointer(query == null ? DynamicRead.ROW_NUMBERS : SelectSite.resultTypeOf(query.query()));
        steps.add(new Step.Bind(result, Calls.method(read, "rows", result.type())));
        Head rest = takeAll(select, query == null ? target.takingFrom(read) : target.taking(query), target, result);
        steps.addAll(target.entry());
        return new Head(body -> Step.concat(steps, rest.around().apply(body)));
    }

    private Head staticHead(SelectStatement select, SelectTarget target) {
        SelectHosts hosts = new SelectHosts(context, select.query());
        CheckedQuery query = QueryChecker.check(select.query(), target.wanted(), hosts);
        Program program = context.compilation().program();
        ReadStatement statement = new ReadStatement(
                program.inclusions().placeOf(select.at().line(), context.part().whereInLoad()),
                Inclusions.inText(select.at().line()),
                query.query(),
                query.arguments().stream().map(HostArgument::form).toList());
        SelectSite site = program.selectSites().add(statement, query.onlyCounts() && !target.isTable());
        List<Step> steps = new ArrayList<>();
        List<Value> arguments = new ArrayList<>(List.of(program.selects(), Calls.object(site)));
        arguments.addAll(hosts.pass(query.arguments(), steps));
        if (select.body() == null && !target.isTable() && select.query().forAllEntries() == null) {
            Value.Var row = context.pointer(site.resultType().line());
            List<Step> take =
                    new ArrayList<>(List.of(new Step.Bind(row, Calls.method(program.selects(), "found", row.type()))));
            take.addAll(target.takeRow(query, row));
            steps.add(Step.when(Calls.call(Selects.class, "first", Internal.BOOLEAN, arguments), take, List.of()));
            return new Head(body -> steps);
        }
        Value.Var result = context.pointer(site.resultType());
        steps.add(new Step.Bind(
                result,
                Calls.call(
                        Selects.class,
                        select.query().forAllEntries() == null ? "rows" : "rowsForAll",
                        result.type(),
                        arguments)));
        Head rest = takeAll(select, target.taking(query), target, result);
        steps.addAll(target.entry());
        return new Head(body -> Step.concat(steps, rest.around().apply(body)));
    }

    private Head takeAll(SelectStatement select, SelectTarget.Taking taking, SelectTarget target, Value result) {
        Expression packageSize = select.packageSize();
        if (packageSize != null) {
            if (!target.isTable()) {
                throw CheckAborted.fault(packageSize.at(), "PACKAGE SIZE needs INTO TABLE or APPENDING TABLE.");
            }
            return portions(select.at().line(), context.values().as(packageSize, Scalar.INT), taking, target, result);
        }
        if (target.isTable()) {
            List<Step> take = taking.table().apply(result);
            return new Head(body -> take);
        }
        Value.Var cursor = context.temporary(new Internal(Cursor.class));
        List<Step> take = taking.row()
                .apply(TableOperands.rowIn(result, Calls.method(cursor, "row", TableOperands.lineType(result))));
        if (select.body() == null) {
            return new Head(body -> List.of(Step.Loop.overAll(0, cursor.variable(), result, take)));
        }
        Step report = Calls.run(Selects.class, "reportPasses", cursor);
        return new Head(body -> List.of(new Step.Finally(
                List.of(Step.Loop.overAll(
                        select.at().line(),
                        cursor.variable(),
                        result,
                        Step.concat(Step.concat(take, List.of(report)), body))),
                List.of(report))));
    }

    private Head portions(int line, Value size, SelectTarget.Taking taking, SelectTarget target, Value result) {
        Value.Var portions = context.temporary(new Internal(Portions.class));
        Value.Var portion = context.pointer(result.type());
        List<Step> take = Step.concat(
                List.of(new Step.Bind(portion, Calls.method(portions, "current", result.type()))),
                taking.table().apply(portion));
        return new Head(body -> List.of(
                new Step.Assign(portions, Calls.function(Portions.class, "of", portions.type(), result, size)),
                target.clearUnlessAppending(),
                new Step.Finally(
                        List.of(new Step.While(
                                line, Calls.method(portions, "next", Internal.BOOLEAN), Step.concat(take, body))),
                        List.of(Calls.run(portions, "report")))));
    }
}

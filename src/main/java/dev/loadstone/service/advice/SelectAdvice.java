package dev.loadstone.service.advice;

import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.SqlCondition;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ast.TextStatement;
import dev.loadstone.abap.check.SyntaxTrees;
import dev.loadstone.abap.query.BwTables;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Advice on the SELECTs of routines. */
record SelectAdvice(Model model, List<StatementSite> sites) {

    List<Advice> find() {
        List<Advice> found = new ArrayList<>();
        for (StatementSite site : sites) {
            if (site.statement() instanceof SelectStatement select) {
                advise(site, select, found);
            }
        }
        return found;
    }

    private void advise(StatementSite site, SelectStatement select, List<Advice> found) {
        SqlQuery query = select.query();
        boolean perRow = site.isRepeated() && !fillsAnEmptyTable(site, select);
        if (perRow) {
            found.add(
                    site.advise(
                            AdviceCode.SELECT_IN_LOOP,
                            "This SELECT runs once per row.",
                            "With buffering on, Loadstone fetches its rows in bulk. Otherwise read them once with FOR ALL ENTRIES, or use a lookup."));
        }
        if (query.forAllEntries() != null && !isGuarded(site, StatementSite.nameOf(query.forAllEntries()))) {
            String entries = StatementSite.nameOf(query.forAllEntries());
            found.add(site.advise(
                    AdviceCode.UNGUARDED_FOR_ALL_ENTRIES,
                    "If " + entries + " is empty, FOR ALL ENTRIES drops the whole WHERE and reads every row.",
                    "Put the SELECT under IF " + entries + " IS NOT INITIAL."));
        }
        if (query.items().stream().anyMatch(item -> item.value() instanceof SqlExpression.AllColumns)) {
            found.add(site.advise(
                    AdviceCode.SELECT_STAR,
                    "SELECT * reads and holds every column.",
                    "Name the columns that the routine uses."));
        }
        if (query.from() instanceof SqlQuery.Table table && query.where() != null) {
            List<Name> searched = searchedColumns(query.where()).toList();
            if (perRow || !isConstant(query.where())) {
                new BwTables(model)
                        .find(table.name().text())
                        .flatMap(read ->
                                IndexAdvice.missing(site.object(), site.where(), site.line(), read.store(), searched))
                        .ifPresent(found::add);
            }
        }
    }

    /** {@code IF buffer IS INITIAL. SELECT ... INTO TABLE buffer} runs once, however often it is passed. */
    private static boolean fillsAnEmptyTable(StatementSite site, SelectStatement select) {
        SelectStatement.Into into = select.into();
        if (into == null || into.kind() != SelectStatement.Kind.TABLE) {
            return false;
        }
        String table = StatementSite.nameOf(into.targets().get(0));
        return site.enclosing().stream()
                .anyMatch(outer -> outer instanceof FlowStatement.If test
                        && test.branches().get(0).condition() instanceof Condition.Is is
                        && is.state() == Condition.State.INITIAL
                        && StatementSite.nameOf(is.value()).equals(table));
    }

    /** Whether the table is tested for rows before the SELECT, and after anything that deletes from it. */
    private boolean isGuarded(StatementSite select, String table) {
        boolean guarded = false;
        for (StatementSite earlier : sites) {
            if (earlier.precedes(select)) {
                Statement statement = earlier.statement();
                if (statement instanceof TableStatement.DeleteRange delete
                        && StatementSite.nameOf(delete.table()).equals(table)) {
                    guarded = false;
                }
                guarded |= testsForRows(earlier, select, table);
            }
        }
        return guarded;
    }

    private static boolean testsForRows(StatementSite earlier, StatementSite select, String table) {
        Statement statement = earlier.statement();
        if (statement instanceof FlowStatement.If
                && select.enclosing().contains(statement)
                && StatementSite.mentions(statement, "SY-SUBRC")) {
            return !earlier.before().isEmpty()
                    && StatementSite.mentions(
                            earlier.before().get(earlier.before().size() - 1), table);
        }
        boolean isTest = switch (statement) {
            case FlowStatement.If test ->
                select.enclosing().contains(test)
                        || !SyntaxTrees.all(test, FlowStatement.Return.class).isEmpty()
                        || !SyntaxTrees.all(test, FlowStatement.Exit.class).isEmpty();
            case FlowStatement flow -> flow instanceof FlowStatement.Check || flow instanceof FlowStatement.Assert;
            case TableStatement onTable -> onTable instanceof TableStatement.Describe;
            case Declaration ignored -> false;
            case DataStatement ignored -> false;
            case TextStatement ignored -> false;
            case CallStatement ignored -> false;
            case Procedure ignored -> false;
            case SelectStatement ignored -> false;
            case Statement.Faulty ignored -> false;
        };
        return isTest && StatementSite.mentions(statement, table);
    }

    /** The columns that every row of the result must match exactly. */
    private static Stream<Name> searchedColumns(SqlCondition where) {
        return switch (where) {
            case SqlCondition.And both -> Stream.concat(searchedColumns(both.left()), searchedColumns(both.right()));
            case SqlCondition.Comparison comparison ->
                comparison.relation() == Condition.Relation.EQ ? columnOf(comparison.left()) : Stream.of();
            case SqlCondition.InRanges ranges -> columnOf(ranges.value());
            case SqlCondition.Between ignored -> Stream.of();
            case SqlCondition.Like ignored -> Stream.of();
            case SqlCondition.InList ignored -> Stream.of();
            case SqlCondition.IsNull ignored -> Stream.of();
            case SqlCondition.IsInitial ignored -> Stream.of();
            case SqlCondition.Exists ignored -> Stream.of();
            case SqlCondition.Dynamic ignored -> Stream.of();
            case SqlCondition.Subquery ignored -> Stream.of();
            case SqlCondition.Not ignored -> Stream.of();
            case SqlCondition.Or ignored -> Stream.of();
        };
    }

    private static Stream<Name> columnOf(SqlExpression value) {
        return value instanceof SqlExpression.Column column
                ? Stream.of(Name.of(column.name().text()))
                : Stream.of();
    }

    /** Such a SELECT reaches the database once per load, which no index is worth. */
    private static boolean isConstant(SqlCondition where) {
        return SyntaxTrees.all(where, Expression.class).stream().allMatch(StatementSite::isLiteral)
                && SyntaxTrees.all(where, SqlCondition.Comparison.class).stream()
                        .noneMatch(comparison -> comparison.right() instanceof SqlExpression.Column);
    }
}

package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.at;
import static dev.loadstone.abap.parse.ParseTrees.each;
import static dev.loadstone.abap.parse.ParseTrees.is;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.once;
import static dev.loadstone.abap.parse.ParseTrees.optional;
import static dev.loadstone.abap.parse.ParseTrees.optionalName;

import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.SelectStatement.Kind;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.parse.AbapParser.AggregateContext;
import dev.loadstone.abap.parse.AbapParser.EntriesClauseContext;
import dev.loadstone.abap.parse.AbapParser.FromClauseContext;
import dev.loadstone.abap.parse.AbapParser.GroupClauseContext;
import dev.loadstone.abap.parse.AbapParser.HavingClauseContext;
import dev.loadstone.abap.parse.AbapParser.IntoClauseContext;
import dev.loadstone.abap.parse.AbapParser.OffsetClauseContext;
import dev.loadstone.abap.parse.AbapParser.OrderClauseContext;
import dev.loadstone.abap.parse.AbapParser.PackageClauseContext;
import dev.loadstone.abap.parse.AbapParser.SelectClauseContext;
import dev.loadstone.abap.parse.AbapParser.SelectContext;
import dev.loadstone.abap.parse.AbapParser.SelectListContext;
import dev.loadstone.abap.parse.AbapParser.SqlJoinContext;
import dev.loadstone.abap.parse.AbapParser.SqlSourceContext;
import dev.loadstone.abap.parse.AbapParser.SqlTableContext;
import dev.loadstone.abap.parse.AbapParser.SubqueryContext;
import dev.loadstone.abap.parse.AbapParser.UpToClauseContext;
import dev.loadstone.abap.parse.AbapParser.WhereClauseContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/** Builds SELECT statements and their queries from parse trees. */
final class SqlBuilder {
    private SqlBuilder() {}

    /** The statement without its body. */
    static SelectStatement statement(Position at, SelectContext tree) {
        if (tree.update != null) {
            throw ParseAborted.unsupported(
                    tree, "FOR UPDATE is not supported: a routine cannot write to the database.");
        }
        return new SelectStatement(
                at,
                query(tree),
                optional(once(closing(tree, IntoClauseContext.class)), SqlBuilder::into),
                optional(
                        once(closing(tree, PackageClauseContext.class)),
                        size -> SqlExpressionBuilder.host(size.host())),
                null);
    }

    /** Whether ENDSELECT follows: not where the result goes to a table at once, or can only be one row. */
    static boolean isLoop(SelectContext tree) {
        if (!closing(tree, PackageClauseContext.class).isEmpty()) {
            return true;
        } else if (tree.single != null
                || closing(tree, IntoClauseContext.class).stream().anyMatch(into -> into.table != null)) {
            return false;
        }
        return tree.union() != null
                || !tree.getRuleContexts(GroupClauseContext.class).isEmpty()
                || lists(tree).stream().noneMatch(SqlBuilder::aggregates);
    }

    private static boolean aggregates(ParseTree tree) {
        for (int index = 0; index < tree.getChildCount(); index++) {
            if (aggregates(tree.getChild(index))) {
                return true;
            }
        }
        return tree instanceof AggregateContext;
    }

    private static List<SelectListContext> lists(SelectContext tree) {
        return Stream.concat(
                        Stream.of(tree.selectList()),
                        tree.getRuleContexts(FromClauseContext.class).stream().map(FromClauseContext::selectList))
                .filter(Objects::nonNull)
                .toList();
    }

    private static SelectStatement.Into into(IntoClauseContext tree) {
        boolean appending = is(tree.keyword, "APPENDING");
        if (appending && tree.table == null) {
            throw ParseAborted.syntax(tree, "Expected TABLE after APPENDING.");
        }
        Kind kind = appending
                ? Kind.APPENDING_TABLE
                : tree.table != null ? Kind.TABLE : tree.list != null ? Kind.LIST : Kind.WORK_AREA;
        return new SelectStatement.Into(
                kind,
                tree.corresponding != null,
                each(tree.sqlTarget(), target -> ExpressionBuilder.of(target.target())));
    }

    static SqlQuery subquery(SubqueryContext tree) {
        if (!closing(tree.select(), IntoClauseContext.class).isEmpty()
                || !closing(tree.select(), PackageClauseContext.class).isEmpty()) {
            throw ParseAborted.syntax(tree, "A subquery has no INTO.");
        }
        return query(tree.select());
    }

    /** The clauses of a kind among those that close the statement, which after UNION are those of its last part. */
    private static <C extends SelectClauseContext> List<C> closing(SelectContext tree, Class<C> kind) {
        return parts(tree).getLast().getRuleContexts(kind);
    }

    /** From left to right: each SELECT that UNION joins, or the UNION if its SELECT is in parentheses. */
    private static List<ParserRuleContext> parts(SelectContext tree) {
        List<ParserRuleContext> parts = new ArrayList<>(List.of(tree));
        for (AbapParser.UnionContext union = tree.union(); union != null; ) {
            parts.add(union.parenthesis == null ? union.select() : union);
            union = union.parenthesis == null ? union.select().union() : union.union();
        }
        return parts;
    }

    private static SqlQuery query(SelectContext tree) {
        if (tree.union() == null) {
            return plain(tree, true);
        }
        List<ParserRuleContext> parts = parts(tree);
        parts.forEach(part -> checkPartOfUnion(part, part.equals(parts.getLast())));
        List<SqlQuery.Branch> others = parts.stream()
                .skip(1)
                .map(part -> part instanceof AbapParser.UnionContext union
                        ? new SqlQuery.Branch(union.all != null, inParentheses(union.select()))
                        : new SqlQuery.Branch(
                                ((AbapParser.UnionContext) part.getParent()).all != null,
                                plain((SelectContext) part, false)))
                .toList();
        OrderClauseContext order = once(closing(tree, OrderClauseContext.class));
        if (order != null && order.primary != null) {
            throw ParseAborted.syntax(order, "A UNION has no primary key. Name its columns after ORDER BY.");
        }
        return new SqlQuery(
                at(tree),
                false,
                false,
                List.of(),
                new SqlQuery.Union(plain(tree, false), others),
                null,
                null,
                List.of(),
                null,
                order == null ? List.of() : each(order.sqlOrdering(), SqlBuilder::ordering),
                false,
                null,
                null);
    }

    private static SqlQuery inParentheses(SelectContext tree) {
        checkPartOfUnion(parts(tree).getLast(), false);
        return query(tree);
    }

    private static void checkPartOfUnion(ParserRuleContext part, boolean isLast) {
        if (part instanceof SelectContext select && select.single != null) {
            throw ParseAborted.syntax(part, "SINGLE cannot be used with UNION.");
        }
        Set<Class<?>> ofQuery = Set.of(
                FromClauseContext.class, WhereClauseContext.class, GroupClauseContext.class, HavingClauseContext.class);
        Set<Class<?>> ofResult = Set.of(OrderClauseContext.class, IntoClauseContext.class, PackageClauseContext.class);
        for (SelectClauseContext clause : part.getRuleContexts(SelectClauseContext.class)) {
            if (!(part instanceof SelectContext && ofQuery.contains(clause.getClass()))
                    && !(isLast && ofResult.contains(clause.getClass()))
                    && !(clause instanceof AbapParser.HintClauseContext)) {
                throw ParseAborted.syntax(
                        clause,
                        "With UNION, ORDER BY and INTO follow the last SELECT, and there is no UP TO, OFFSET or"
                                + " FOR ALL ENTRIES.");
            }
        }
    }

    static List<SqlQuery.Item> items(SelectListContext list) {
        return list.all != null
                ? List.of(new SqlQuery.Item(new SqlExpression.AllColumns(at(list), null), null))
                : each(
                        list.selectItem(),
                        item -> new SqlQuery.Item(
                                SqlExpressionBuilder.of(item.sqlExpression()), optionalName(item.word())));
    }

    static SqlQuery.Ordering ordering(AbapParser.SqlOrderingContext tree) {
        return new SqlQuery.Ordering(SqlExpressionBuilder.of(tree.sqlExpression()), tree.descending != null);
    }

    /** One SELECT, without those that UNION joins to it. */
    private static SqlQuery plain(SelectContext tree, boolean ownsOrder) {
        SelectListContext list = once(lists(tree));
        FromClauseContext from = clause(tree, FromClauseContext.class);
        if (list == null || from == null) {
            throw ParseAborted.syntax(
                    tree, "Expected " + (list == null ? "columns or *" : "FROM") + " in this SELECT, but found none.");
        }
        GroupClauseContext group = clause(tree, GroupClauseContext.class);
        OrderClauseContext order = ownsOrder ? clause(tree, OrderClauseContext.class) : null;
        return new SqlQuery(
                at(tree),
                tree.single != null,
                list.distinct != null,
                items(list),
                source(from.sqlSource()),
                optional(clause(tree, EntriesClauseContext.class), entries -> ExpressionBuilder.of(entries.path())),
                optional(clause(tree, WhereClauseContext.class), where -> SqlConditionBuilder.of(where.sqlCondition())),
                group == null ? List.of() : each(group.sqlExpression(), SqlExpressionBuilder::of),
                optional(
                        clause(tree, HavingClauseContext.class),
                        having -> SqlConditionBuilder.of(having.sqlCondition())),
                order == null ? List.of() : each(order.sqlOrdering(), SqlBuilder::ordering),
                order != null && order.primary != null,
                optional(clause(tree, UpToClauseContext.class), limit -> SqlExpressionBuilder.host(limit.host())),
                optional(clause(tree, OffsetClauseContext.class), offset -> SqlExpressionBuilder.host(offset.host())));
    }

    static SqlQuery.From source(SqlSourceContext tree) {
        SqlQuery.From result = table(tree.sqlTable());
        for (SqlJoinContext join : tree.sqlJoin()) {
            SqlQuery.JoinKind kind =
                    join.kind == null ? SqlQuery.JoinKind.INNER : SqlQuery.JoinKind.valueOf(join.kind.getText());
            result = new SqlQuery.Join(
                    kind, result, table(join.sqlTable()), optional(join.sqlCondition(), SqlConditionBuilder::of));
        }
        return result;
    }

    private static SqlQuery.From table(SqlTableContext tree) {
        if (tree.dynamicSql() != null) {
            return new SqlQuery.DynamicSource(
                    SqlExpressionBuilder.host(tree.dynamicSql().host()), optionalName(tree.alias));
        } else if (tree.path() != null && tree.alias == null) {
            throw ParseAborted.syntax(tree, "An internal table after FROM needs an alias. Give it one with AS.");
        } else if (tree.path() != null) {
            return new SqlQuery.HostTable(ExpressionBuilder.of(tree.path()), name(tree.alias));
        }
        return tree.name == null
                ? source(tree.sqlSource())
                : new SqlQuery.Table(name(tree.name), optionalName(tree.alias));
    }

    private static <C extends SelectClauseContext> @Nullable C clause(SelectContext tree, Class<C> kind) {
        return once(tree.getRuleContexts(kind));
    }
}

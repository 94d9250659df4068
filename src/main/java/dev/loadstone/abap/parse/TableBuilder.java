package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.at;
import static dev.loadstone.abap.parse.ParseTrees.each;
import static dev.loadstone.abap.parse.ParseTrees.is;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.names;
import static dev.loadstone.abap.parse.ParseTrees.once;
import static dev.loadstone.abap.parse.ParseTrees.optional;
import static dev.loadstone.abap.parse.ParseTrees.optionalName;
import static dev.loadstone.abap.parse.ParseTrees.smallNumber;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.RowRange;
import dev.loadstone.abap.ast.RowSearch;
import dev.loadstone.abap.ast.RowTarget;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ast.TableStatement.Level;
import dev.loadstone.abap.parse.AbapParser.AppendContext;
import dev.loadstone.abap.parse.AbapParser.AtPartContext;
import dev.loadstone.abap.parse.AbapParser.CollectContext;
import dev.loadstone.abap.parse.AbapParser.ColumnPartContext;
import dev.loadstone.abap.parse.AbapParser.DeleteByKeyContext;
import dev.loadstone.abap.parse.AbapParser.DeleteContext;
import dev.loadstone.abap.parse.AbapParser.DeleteDuplicatesContext;
import dev.loadstone.abap.parse.AbapParser.DescribeTableContext;
import dev.loadstone.abap.parse.AbapParser.InsertContext;
import dev.loadstone.abap.parse.AbapParser.LoopPartContext;
import dev.loadstone.abap.parse.AbapParser.ModifyContext;
import dev.loadstone.abap.parse.AbapParser.ReadContext;
import dev.loadstone.abap.parse.AbapParser.RowsContext;
import dev.loadstone.abap.parse.AbapParser.SortContext;
import dev.loadstone.abap.parse.AbapParser.SortOptionContext;
import dev.loadstone.abap.parse.AbapParser.SumRowsContext;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds statements on internal tables from their parse trees. */
final class TableBuilder extends AbapBaseVisitor<Statement> {
    private final Position at;

    TableBuilder(Position at) {
        this.at = at;
    }

    static Statement loop(Position at, LoopPartContext tree, List<Statement> body) {
        RowTarget target = RowClauses.target(once(tree.rowTarget(), given -> !given.equals(tree.group)));
        RowRange range = RowClauses.range(tree.rangeAddition());
        if (tree.members == null) {
            return new TableStatement.Loop(
                    at,
                    ExpressionBuilder.of(tree.expression()),
                    target,
                    range,
                    optional(tree.grouping(), RowClauses::grouping),
                    RowClauses.target(tree.group),
                    body);
        } else if (tree.grouping() != null) {
            throw ParseAborted.unsupported(tree.grouping(), "GROUP BY is not supported in LOOP AT GROUP.");
        }
        return new TableStatement.LoopMembers(at, ExpressionBuilder.of(tree.expression()), target, range, body);
    }

    static Statement controlLevel(Position at, AtPartContext tree, List<Statement> body) {
        if (tree.FIELD_SYMBOL() != null) {
            throw ParseAborted.unsupported(
                    tree, "A field symbol is not supported as a control level. Name the column.");
        }
        return new TableStatement.At(
                at,
                is(tree.level, "END") ? Level.END_OF : Level.valueOf(tree.level.getText()),
                optionalName(tree.column()),
                body);
    }

    @Override
    public Statement visitRead(ReadContext tree) {
        RowSearch search =
                RowClauses.search(once(tree.rowSearch()), RowClauses.key(once(tree.usingKey())), tree.binary != null);
        RowTarget target = RowClauses.target(once(tree.rowTarget(), given -> !is(given.keyword, "TRANSPORTING")));
        boolean nothing = tree.rowTarget().stream().anyMatch(given -> is(given.keyword, "TRANSPORTING"));
        if (nothing && (target == null || (target instanceof RowTarget.Into && tree.compared.isEmpty()))) {
            target = new RowTarget.Nowhere();
        } else if (nothing) {
            throw ParseAborted.unsupported(tree, "TRANSPORTING NO FIELDS is not supported together with this target.");
        }
        return new TableStatement.Read(
                at,
                ExpressionBuilder.of(tree.operand()),
                search,
                target,
                names(tree.transported),
                names(tree.compared),
                tree.comparingAll != null);
    }

    @Override
    public Statement visitAppend(AppendContext tree) {
        return new TableStatement.Append(
                at, rows(tree.rows()), ExpressionBuilder.of(tree.chain()), RowClauses.result(tree.rowTarget()));
    }

    @Override
    public Statement visitInsert(InsertContext tree) {
        if (tree.byKey == null) {
            return new TableStatement.InsertAt(
                    at,
                    rows(tree.rows()),
                    ExpressionBuilder.of(tree.chain()),
                    optional(tree.expression(), ExpressionBuilder::of),
                    RowClauses.result(tree.rowTarget()));
        } else if (tree.expression() != null) {
            throw ParseAborted.syntax(tree.expression(), "INSERT takes either INTO TABLE or INDEX.");
        }
        return new TableStatement.InsertByKey(
                at, rows(tree.rows()), ExpressionBuilder.of(tree.chain()), RowClauses.result(tree.rowTarget()));
    }

    private static TableStatement.Rows rows(@Nullable RowsContext tree) {
        if (tree == null || tree.expression() != null) {
            return new TableStatement.OneRow(tree == null ? null : ExpressionBuilder.of(tree.expression()));
        }
        return tree.initial != null
                ? new TableStatement.InitialLine()
                : new TableStatement.LinesOf(
                        ExpressionBuilder.of(tree.operand()), RowClauses.range(tree.rangeAddition()));
    }

    @Override
    public Statement visitCollect(CollectContext tree) {
        return new TableStatement.Collect(
                at,
                optional(tree.expression(), ExpressionBuilder::of),
                ExpressionBuilder.of(tree.chain()),
                RowClauses.result(tree.rowTarget()));
    }

    @Override
    public Statement visitModify(ModifyContext tree) {
        Expression table = ExpressionBuilder.of(tree.chain());
        Expression workArea = optional(once(tree.workArea), ExpressionBuilder::of);
        Expression index = optional(once(tree.index), ExpressionBuilder::of);
        Condition where = optional(once(tree.condition()), DynamicBuilder::where);
        Identifier key = RowClauses.key(once(tree.usingKey()));
        RowTarget result = RowClauses.result(once(tree.rowTarget()));
        List<Identifier> columns = names(tree.column());
        if (Stream.of(tree.byKey, index, where).filter(Objects::nonNull).count() > 1) {
            throw ParseAborted.syntax(tree, "MODIFY takes only one of TABLE, INDEX and WHERE.");
        } else if (where != null) {
            if (columns.isEmpty() || result != null) {
                throw ParseAborted.syntax(
                        tree, "MODIFY ... WHERE needs TRANSPORTING with the columns to change, and no target.");
            }
            return new TableStatement.ModifyWhere(at, table, workArea, columns, where);
        } else if (tree.byKey != null) {
            return new TableStatement.ModifyByKey(at, table, workArea, key, columns, result);
        }
        return new TableStatement.ModifyAt(at, table, workArea, index, key, columns, result);
    }

    @Override
    public Statement visitDeleteDuplicates(DeleteDuplicatesContext tree) {
        return new TableStatement.DeleteDuplicates(
                at,
                ExpressionBuilder.of(tree.chain()),
                RowClauses.key(tree.usingKey()),
                each(tree.columnPart(), TableBuilder::part),
                tree.all != null);
    }

    @Override
    public Statement visitDeleteByKey(DeleteByKeyContext tree) {
        RowSearch search = RowClauses.search(tree.rowSearch(), RowClauses.key(tree.usingKey()), false);
        if (!(search instanceof RowSearch.ByTableKey) && !(search instanceof RowSearch.ByWorkArea)) {
            throw ParseAborted.syntax(tree.rowSearch(), "Expected WITH TABLE KEY or FROM after DELETE TABLE.");
        }
        return new TableStatement.DeleteByKey(at, ExpressionBuilder.of(tree.chain()), search);
    }

    @Override
    public Statement visitDelete(DeleteContext tree) {
        if (tree.expression() != null) {
            return new TableStatement.DeleteAt(
                    at,
                    ExpressionBuilder.of(tree.chain()),
                    ExpressionBuilder.of(tree.expression()),
                    RowClauses.key(tree.usingKey()));
        }
        RowRange range = RowClauses.range(tree.rangeAddition());
        return range.from() == null && range.to() == null && range.where() == null && range.step() == null
                ? new TableStatement.DeleteAt(at, ExpressionBuilder.of(tree.chain()), null, range.key())
                : new TableStatement.DeleteRange(at, ExpressionBuilder.of(tree.chain()), range);
    }

    @Override
    public Statement visitSort(SortContext tree) {
        boolean descending = has(tree.sortOption(), "DESCENDING");
        boolean asText = has(tree.sortOption(), "AS");
        List<TableStatement.SortColumn> columns = each(
                tree.sortColumn(),
                column -> new TableStatement.SortColumn(
                        part(column.columnPart()),
                        has(column.sortOption(), "DESCENDING")
                                || (descending && !has(column.sortOption(), "ASCENDING")),
                        asText || has(column.sortOption(), "AS")));

        return new TableStatement.Sort(at, ExpressionBuilder.of(tree.chain()), descending, asText, columns);
    }

    private static boolean has(List<SortOptionContext> options, String keyword) {
        return options.stream().anyMatch(option -> is(option.getStart(), keyword));
    }

    private static TableStatement.ColumnPart part(ColumnPartContext tree) {
        return new TableStatement.ColumnPart(
                name(tree.column()),
                tree.offset == null ? 0 : smallNumber(tree.offset),
                tree.length == null ? 0 : smallNumber(tree.length));
    }

    @Override
    public Statement visitDescribeTable(DescribeTableContext tree) {
        return new TableStatement.Describe(
                at,
                ExpressionBuilder.of(tree.operand()),
                optional(once(tree.lines), ExpressionBuilder::of),
                optional(once(tree.kind), ExpressionBuilder::of));
    }

    @Override
    public Statement visitSumRows(SumRowsContext tree) {
        return new TableStatement.Sum(at);
    }
}

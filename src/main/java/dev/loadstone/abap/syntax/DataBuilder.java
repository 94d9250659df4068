package dev.loadstone.abap.syntax;

import static dev.loadstone.abap.syntax.Trees.at;
import static dev.loadstone.abap.syntax.Trees.each;
import static dev.loadstone.abap.syntax.Trees.is;
import static dev.loadstone.abap.syntax.Trees.name;
import static dev.loadstone.abap.syntax.Trees.once;
import static dev.loadstone.abap.syntax.Trees.optional;

import dev.loadstone.abap.syntax.AbapParser.AssignComponentContext;
import dev.loadstone.abap.syntax.AbapParser.AssignContext;
import dev.loadstone.abap.syntax.AbapParser.CalculateContext;
import dev.loadstone.abap.syntax.AbapParser.ChainContext;
import dev.loadstone.abap.syntax.AbapParser.ClearContext;
import dev.loadstone.abap.syntax.AbapParser.CompoundAssignmentContext;
import dev.loadstone.abap.syntax.AbapParser.CreateDataContext;
import dev.loadstone.abap.syntax.AbapParser.DescribeFieldContext;
import dev.loadstone.abap.syntax.AbapParser.ExactAssignmentContext;
import dev.loadstone.abap.syntax.AbapParser.ExpressionContext;
import dev.loadstone.abap.syntax.AbapParser.FreeContext;
import dev.loadstone.abap.syntax.AbapParser.FromTimeStampContext;
import dev.loadstone.abap.syntax.AbapParser.GetReferenceContext;
import dev.loadstone.abap.syntax.AbapParser.GetRunTimeContext;
import dev.loadstone.abap.syntax.AbapParser.GetTimeContext;
import dev.loadstone.abap.syntax.AbapParser.GetTimeStampContext;
import dev.loadstone.abap.syntax.AbapParser.InvertDateContext;
import dev.loadstone.abap.syntax.AbapParser.MoveContext;
import dev.loadstone.abap.syntax.AbapParser.MoveCorrespondingContext;
import dev.loadstone.abap.syntax.AbapParser.PlainAssignmentContext;
import dev.loadstone.abap.syntax.AbapParser.RefreshContext;
import dev.loadstone.abap.syntax.AbapParser.TargetContext;
import dev.loadstone.abap.syntax.AbapParser.ToTimeStampContext;
import dev.loadstone.abap.syntax.AbapParser.UnassignContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Builds assignments and other statements that set variables from their parse trees. */
final class DataBuilder extends AbapBaseVisitor<Statement> {
    private final Position at;

    DataBuilder(Position at) {
        this.at = at;
    }

    /** {@code a = b = c} assigns from right to left. */
    static List<Statement> moves(PlainAssignmentContext tree) {
        List<Statement> moves = new ArrayList<>();
        List<TargetContext> targets = tree.target();
        Expression value = Expressions.of(tree.expression());
        for (int index = targets.size() - 1; index >= 0; index--) {
            Expression target = Expressions.of(targets.get(index));
            moves.add(new DataStatement.Move(at(tree), target, value));
            value = target;
        }
        return moves;
    }

    static DataStatement.Move update(Position at, ChainContext target, Token operator, ExpressionContext operand) {
        Expression value = is(operator, "=")
                ? Expressions.of(operand)
                : new Expression.Binary(
                        at(target),
                        Expressions.operator(operator.getText()),
                        Expressions.of(target),
                        Expressions.of(operand));
        return new DataStatement.Move(at, Expressions.of(target), value);
    }

    private Expression exact(ExpressionContext value) {
        return new Constructor.Convert(at, null, List.of(), Expressions.of(value), true);
    }

    @Override
    public Statement visitExactAssignment(ExactAssignmentContext tree) {
        return new DataStatement.Move(at, Expressions.of(tree.target()), exact(tree.expression()));
    }

    @Override
    public Statement visitCompoundAssignment(CompoundAssignmentContext tree) {
        return update(at, tree.chain(), tree.operator, tree.expression());
    }

    @Override
    public Statement visitCalculate(CalculateContext tree) {
        return update(at, tree.chain(), tree.verb, tree.expression());
    }

    @Override
    public Statement visitMove(MoveContext tree) {
        return new DataStatement.Move(
                at,
                Expressions.of(tree.target()),
                tree.exact != null ? exact(tree.expression()) : Expressions.of(tree.expression()));
    }

    @Override
    public Statement visitMoveCorresponding(MoveCorrespondingContext tree) {
        return new DataStatement.MoveCorresponding(
                at,
                Expressions.of(tree.expression()),
                Expressions.of(tree.chain()),
                tree.expanding != null,
                tree.keeping != null);
    }

    @Override
    public Statement visitClear(ClearContext tree) {
        return new DataStatement.Clear(at, Expressions.of(tree.chain()), optional(tree.expression(), Expressions::of));
    }

    @Override
    public Statement visitRefresh(RefreshContext tree) {
        return new DataStatement.Refresh(at, Expressions.of(tree.chain()));
    }

    @Override
    public Statement visitFree(FreeContext tree) {
        return new DataStatement.Free(at, Expressions.of(tree.chain()));
    }

    @Override
    public Statement visitAssignComponent(AssignComponentContext tree) {
        return new DataStatement.AssignComponent(
                at, Expressions.of(tree.expression()), Expressions.of(tree.operand()), Expressions.of(tree.target()));
    }

    @Override
    public Statement visitAssign(AssignContext tree) {
        return new DataStatement.Assign(at, Expressions.of(tree.operand()), Expressions.of(tree.target()));
    }

    @Override
    public Statement visitUnassign(UnassignContext tree) {
        return new DataStatement.Unassign(at, Expressions.of(tree.chain()));
    }

    @Override
    public Statement visitCreateData(CreateDataContext tree) {
        TypeSpec type = tree.typing() == null
                ? Types.either(tree.tableTyping(), null)
                : Types.of(
                        tree.typing(),
                        optional(
                                once(tree.typeSize(), size -> size.length != null),
                                size -> Expressions.of(size.length)),
                        optional(
                                once(tree.typeSize(), size -> size.decimals != null),
                                size -> Expressions.of(size.decimals)));
        return new DataStatement.CreateData(at, Expressions.of(tree.chain()), type);
    }

    @Override
    public Statement visitGetReference(GetReferenceContext tree) {
        return new DataStatement.Move(
                at, Expressions.of(tree.target()), new Constructor.Reference(at, null, Expressions.of(tree.operand())));
    }

    @Override
    public Statement visitDescribeField(DescribeFieldContext tree) {
        return new DataStatement.DescribeField(
                at,
                Expressions.of(tree.operand()),
                each(
                        tree.fieldProperty(),
                        asked -> new Binding(
                                asked.bytes != null ? new Identifier(at(asked), "BYTE-LENGTH") : name(asked.property),
                                Expressions.of(asked.target()))));
    }

    @Override
    public Statement visitGetTime(GetTimeContext tree) {
        return new DataStatement.GetTime(at, optional(tree.target(), Expressions::of));
    }

    @Override
    public Statement visitGetTimeStamp(GetTimeStampContext tree) {
        return new DataStatement.GetTimeStamp(at, Expressions.of(tree.target()));
    }

    @Override
    public Statement visitGetRunTime(GetRunTimeContext tree) {
        return new DataStatement.GetRunTime(at, Expressions.of(tree.target()));
    }

    @Override
    public Statement visitToTimeStamp(ToTimeStampContext tree) {
        return new DataStatement.ToTimeStamp(
                at,
                Expressions.of(tree.date),
                optional(tree.time, Expressions::of),
                Expressions.of(tree.target()),
                Expressions.of(tree.zone));
    }

    @Override
    public Statement visitFromTimeStamp(FromTimeStampContext tree) {
        return new DataStatement.FromTimeStamp(
                at,
                Expressions.of(tree.stamp),
                Expressions.of(tree.zone),
                optional(tree.date, Expressions::of),
                optional(tree.time, Expressions::of));
    }

    @Override
    public Statement visitInvertDate(InvertDateContext tree) {
        return new DataStatement.InvertDate(at, Expressions.of(tree.operand()), Expressions.of(tree.chain()));
    }
}

package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.at;
import static dev.loadstone.abap.parse.ParseTrees.each;
import static dev.loadstone.abap.parse.ParseTrees.is;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.once;
import static dev.loadstone.abap.parse.ParseTrees.optional;

import dev.loadstone.abap.ast.Binding;
import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.parse.AbapParser.AssignCastingContext;
import dev.loadstone.abap.parse.AbapParser.AssignComponentContext;
import dev.loadstone.abap.parse.AbapParser.AssignContext;
import dev.loadstone.abap.parse.AbapParser.CalculateContext;
import dev.loadstone.abap.parse.AbapParser.CastAssignmentContext;
import dev.loadstone.abap.parse.AbapParser.ChainContext;
import dev.loadstone.abap.parse.AbapParser.ClearContext;
import dev.loadstone.abap.parse.AbapParser.CompoundAssignmentContext;
import dev.loadstone.abap.parse.AbapParser.CreateDataContext;
import dev.loadstone.abap.parse.AbapParser.DescribeFieldContext;
import dev.loadstone.abap.parse.AbapParser.ExactAssignmentContext;
import dev.loadstone.abap.parse.AbapParser.ExportToMemoryContext;
import dev.loadstone.abap.parse.AbapParser.ExpressionContext;
import dev.loadstone.abap.parse.AbapParser.FreeContext;
import dev.loadstone.abap.parse.AbapParser.FreeMemoryContext;
import dev.loadstone.abap.parse.AbapParser.FromTimeStampContext;
import dev.loadstone.abap.parse.AbapParser.GetBitContext;
import dev.loadstone.abap.parse.AbapParser.GetReferenceContext;
import dev.loadstone.abap.parse.AbapParser.GetRunTimeContext;
import dev.loadstone.abap.parse.AbapParser.GetTimeContext;
import dev.loadstone.abap.parse.AbapParser.GetTimeStampContext;
import dev.loadstone.abap.parse.AbapParser.ImportFromMemoryContext;
import dev.loadstone.abap.parse.AbapParser.InvertDateContext;
import dev.loadstone.abap.parse.AbapParser.MoveContext;
import dev.loadstone.abap.parse.AbapParser.MoveCorrespondingContext;
import dev.loadstone.abap.parse.AbapParser.PlainAssignmentContext;
import dev.loadstone.abap.parse.AbapParser.RefreshContext;
import dev.loadstone.abap.parse.AbapParser.SetBitContext;
import dev.loadstone.abap.parse.AbapParser.TargetContext;
import dev.loadstone.abap.parse.AbapParser.ToTimeStampContext;
import dev.loadstone.abap.parse.AbapParser.UnassignContext;
import dev.loadstone.abap.parse.AbapParser.WaitUpToContext;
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
        Expression value = ExpressionBuilder.of(tree.expression());
        for (int index = targets.size() - 1; index >= 0; index--) {
            Expression target = ExpressionBuilder.of(targets.get(index));
            moves.add(new DataStatement.Move(at(tree), target, value));
            value = target;
        }
        return moves;
    }

    static DataStatement.Move update(Position at, ChainContext target, Token operator, ExpressionContext operand) {
        Expression value = is(operator, "=")
                ? ExpressionBuilder.of(operand)
                : new Expression.Binary(
                        at(target),
                        ExpressionBuilder.operator(operator.getText()),
                        ExpressionBuilder.of(target),
                        ExpressionBuilder.of(operand));
        return new DataStatement.Move(at, ExpressionBuilder.of(target), value);
    }

    private Expression exact(ExpressionContext value) {
        return new Constructor.Convert(at, null, List.of(), ExpressionBuilder.of(value), true);
    }

    @Override
    public Statement visitExactAssignment(ExactAssignmentContext tree) {
        return new DataStatement.Move(at, ExpressionBuilder.of(tree.target()), exact(tree.expression()));
    }

    @Override
    public Statement visitCompoundAssignment(CompoundAssignmentContext tree) {
        return update(at, tree.chain(), tree.operator, tree.expression());
    }

    @Override
    public Statement visitCastAssignment(CastAssignmentContext tree) {
        Expression target =
                ExpressionBuilder.select(new ConstructorBuilder().visit(tree.constructor()), tree.selector());
        return new DataStatement.Move(at, target, ExpressionBuilder.of(tree.expression()));
    }

    @Override
    public Statement visitCalculate(CalculateContext tree) {
        return update(at, tree.chain(), tree.verb, tree.expression());
    }

    @Override
    public Statement visitMove(MoveContext tree) {
        return new DataStatement.Move(
                at,
                ExpressionBuilder.of(tree.target()),
                tree.exact != null ? exact(tree.expression()) : ExpressionBuilder.of(tree.expression()));
    }

    @Override
    public Statement visitMoveCorresponding(MoveCorrespondingContext tree) {
        return new DataStatement.MoveCorresponding(
                at,
                ExpressionBuilder.of(tree.expression()),
                ExpressionBuilder.of(tree.chain()),
                tree.expanding != null,
                tree.keeping != null);
    }

    @Override
    public Statement visitClear(ClearContext tree) {
        if (tree.textMode() != null && tree.textMode().bytes != null) {
            return new DataStatement.FillBytes(
                    at, ExpressionBuilder.of(tree.chain()), ExpressionBuilder.of(tree.expression()));
        }
        return new DataStatement.Clear(
                at, ExpressionBuilder.of(tree.chain()), optional(tree.expression(), ExpressionBuilder::of));
    }

    @Override
    public Statement visitRefresh(RefreshContext tree) {
        return new DataStatement.Refresh(at, ExpressionBuilder.of(tree.chain()));
    }

    @Override
    public Statement visitFree(FreeContext tree) {
        return new DataStatement.Free(at, ExpressionBuilder.of(tree.chain()));
    }

    @Override
    public Statement visitAssignComponent(AssignComponentContext tree) {
        return new DataStatement.AssignComponent(
                at,
                ExpressionBuilder.of(tree.expression()),
                ExpressionBuilder.of(tree.operand()),
                ExpressionBuilder.of(tree.target()));
    }

    @Override
    public Statement visitAssign(AssignContext tree) {
        return new DataStatement.Assign(at, ExpressionBuilder.of(tree.operand()), ExpressionBuilder.of(tree.target()));
    }

    @Override
    public Statement visitAssignNamed(AbapParser.AssignNamedContext tree) {
        return new DataStatement.AssignNamed(
                at, DynamicBuilder.of(tree.dynamicName()), ExpressionBuilder.of(tree.target()));
    }

    @Override
    public Statement visitCreateDescribed(AbapParser.CreateDescribedContext tree) {
        Statement creation = new DataStatement.CreateDescribed(
                at, ExpressionBuilder.of(tree.chain()), ExpressionBuilder.of(tree.operand()));
        return AreaHandles.around(creation, tree.chain(), tree.areaHandle());
    }

    @Override
    public Statement visitUnassign(UnassignContext tree) {
        return new DataStatement.Unassign(at, ExpressionBuilder.of(tree.chain()));
    }

    @Override
    public Statement visitCreateData(CreateDataContext tree) {
        TypeSpec type = tree.typing() == null
                ? TypeBuilder.either(tree.tableTyping(), null)
                : TypeBuilder.of(
                        tree.typing(),
                        optional(
                                once(tree.typeSize(), size -> size.length != null),
                                size -> ExpressionBuilder.of(size.length)),
                        optional(
                                once(tree.typeSize(), size -> size.decimals != null),
                                size -> ExpressionBuilder.of(size.decimals)));
        Statement creation = new DataStatement.CreateData(at, ExpressionBuilder.of(tree.chain()), type);
        return AreaHandles.around(creation, tree.chain(), tree.areaHandle());
    }

    @Override
    public Statement visitGetReference(GetReferenceContext tree) {
        return new DataStatement.Move(
                at,
                ExpressionBuilder.of(tree.target()),
                new Constructor.Reference(at, null, ExpressionBuilder.of(tree.operand())));
    }

    @Override
    public Statement visitDescribeField(DescribeFieldContext tree) {
        return new DataStatement.DescribeField(
                at,
                ExpressionBuilder.of(tree.operand()),
                each(
                        tree.fieldProperty(),
                        asked -> new Binding(
                                asked.bytes != null ? new Identifier(at(asked), "BYTE-LENGTH") : name(asked.property),
                                ExpressionBuilder.of(asked.target()))));
    }

    @Override
    public Statement visitGetTime(GetTimeContext tree) {
        return new DataStatement.GetTime(at, optional(tree.target(), ExpressionBuilder::of));
    }

    @Override
    public Statement visitGetTimeStamp(GetTimeStampContext tree) {
        return new DataStatement.GetTimeStamp(at, ExpressionBuilder.of(tree.target()));
    }

    @Override
    public Statement visitWaitUpTo(WaitUpToContext tree) {
        return new DataStatement.Wait(at, ExpressionBuilder.of(tree.expression()));
    }

    @Override
    public Statement visitGetRunTime(GetRunTimeContext tree) {
        return new DataStatement.GetRunTime(at, ExpressionBuilder.of(tree.target()));
    }

    @Override
    public Statement visitToTimeStamp(ToTimeStampContext tree) {
        return new DataStatement.ToTimeStamp(
                at,
                ExpressionBuilder.of(tree.date),
                optional(tree.time, ExpressionBuilder::of),
                ExpressionBuilder.of(tree.target()),
                ExpressionBuilder.of(tree.zone));
    }

    @Override
    public Statement visitFromTimeStamp(FromTimeStampContext tree) {
        return new DataStatement.FromTimeStamp(
                at,
                ExpressionBuilder.of(tree.stamp),
                ExpressionBuilder.of(tree.zone),
                optional(tree.date, ExpressionBuilder::of),
                optional(tree.time, ExpressionBuilder::of));
    }

    @Override
    public Statement visitInvertDate(InvertDateContext tree) {
        return new DataStatement.InvertDate(
                at, ExpressionBuilder.of(tree.operand()), ExpressionBuilder.of(tree.chain()));
    }

    @Override
    public Statement visitAssignCasting(AssignCastingContext tree) {
        return new DataStatement.AssignCasting(
                at,
                optional(tree.expression(), ExpressionBuilder::of),
                ExpressionBuilder.of(tree.source),
                ExpressionBuilder.of(tree.target()),
                TypeBuilder.either(null, tree.typing()),
                optional(tree.handle, ExpressionBuilder::of),
                optional(tree.decimals, ExpressionBuilder::of));
    }

    @Override
    public Statement visitExportToMemory(ExportToMemoryContext tree) {
        List<Binding> parameters = each(
                tree.exported(),
                given -> given.word() == null
                        ? new Binding(name(given.chain()), ExpressionBuilder.of(given.chain()))
                        : new Binding(name(given.word()), ExpressionBuilder.of(given.operand())));
        return new DataStatement.Export(at, parameters, optional(tree.operand(), ExpressionBuilder::of));
    }

    @Override
    public Statement visitImportFromMemory(ImportFromMemoryContext tree) {
        List<Binding> parameters = each(
                tree.imported(),
                given -> new Binding(
                        given.word() == null ? name(given.chain()) : name(given.word()),
                        ExpressionBuilder.of(given.chain())));
        return new DataStatement.Import(at, parameters, optional(tree.operand(), ExpressionBuilder::of));
    }

    @Override
    public Statement visitFreeMemory(FreeMemoryContext tree) {
        return new DataStatement.FreeMemory(at, optional(tree.operand(), ExpressionBuilder::of));
    }

    @Override
    public Statement visitGetBit(GetBitContext tree) {
        return new DataStatement.GetBit(
                at,
                ExpressionBuilder.of(tree.expression()),
                ExpressionBuilder.of(tree.operand()),
                ExpressionBuilder.of(tree.target()));
    }

    @Override
    public Statement visitSetBit(SetBitContext tree) {
        return new DataStatement.SetBit(
                at,
                ExpressionBuilder.of(tree.position),
                ExpressionBuilder.of(tree.chain()),
                optional(tree.value, ExpressionBuilder::of));
    }
}

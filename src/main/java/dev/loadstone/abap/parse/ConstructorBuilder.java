package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.at;
import static dev.loadstone.abap.parse.ParseTrees.each;
import static dev.loadstone.abap.parse.ParseTrees.is;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.names;
import static dev.loadstone.abap.parse.ParseTrees.optional;
import static dev.loadstone.abap.parse.ParseTrees.optionalName;

import dev.loadstone.abap.ast.Binding;
import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Iteration;
import dev.loadstone.abap.parse.AbapParser.BindingContext;
import dev.loadstone.abap.parse.AbapParser.CastConstructorContext;
import dev.loadstone.abap.parse.AbapParser.CondConstructorContext;
import dev.loadstone.abap.parse.AbapParser.ConvertConstructorContext;
import dev.loadstone.abap.parse.AbapParser.CorrespondingConstructorContext;
import dev.loadstone.abap.parse.AbapParser.CountingContext;
import dev.loadstone.abap.parse.AbapParser.FilterConstructorContext;
import dev.loadstone.abap.parse.AbapParser.IterationContext;
import dev.loadstone.abap.parse.AbapParser.LetsContext;
import dev.loadstone.abap.parse.AbapParser.LookupConstructorContext;
import dev.loadstone.abap.parse.AbapParser.MappedContext;
import dev.loadstone.abap.parse.AbapParser.NewConstructorContext;
import dev.loadstone.abap.parse.AbapParser.OutcomeContext;
import dev.loadstone.abap.parse.AbapParser.OverGroupsContext;
import dev.loadstone.abap.parse.AbapParser.OverMembersContext;
import dev.loadstone.abap.parse.AbapParser.OverRowsContext;
import dev.loadstone.abap.parse.AbapParser.ReduceConstructorContext;
import dev.loadstone.abap.parse.AbapParser.ReferenceConstructorContext;
import dev.loadstone.abap.parse.AbapParser.SwitchConstructorContext;
import dev.loadstone.abap.parse.AbapParser.ValueConstructorContext;
import dev.loadstone.abap.parse.AbapParser.ValueItemContext;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds constructor expressions from their parse trees. */
final class ConstructorBuilder extends AbapBaseVisitor<Expression> {

    @Override
    public Expression visitValueConstructor(ValueConstructorContext tree) {
        if (tree.value != null) {
            return new Constructor.ValueOf(
                    at(tree),
                    TypeBuilder.of(tree.resultType()),
                    lets(tree.lets()),
                    ExpressionBuilder.of(tree.value),
                    tree.optional != null,
                    optional(tree.fallback, ExpressionBuilder::of));
        }
        return new Constructor.Value(
                at(tree),
                TypeBuilder.of(tree.resultType()),
                lets(tree.lets()),
                optional(tree.base, ExpressionBuilder::of),
                each(tree.iteration(), ConstructorBuilder::iteration),
                each(tree.valueItem(), ConstructorBuilder::item));
    }

    private static Constructor.Item item(ValueItemContext tree) {
        if (!is(tree.getStart(), "(")) {
            return assign(tree.binding(0));
        } else if (tree.operand() != null) {
            return new Constructor.LinesOf(
                    ExpressionBuilder.of(tree.operand()), RowClauses.range(tree.rangeAddition()));
        } else if (tree.expression() != null) {
            return new Constructor.Line(ExpressionBuilder.of(tree.expression()));
        }
        return new Constructor.Line(new Constructor.Value(
                at(tree), null, List.of(), null, List.of(), each(tree.binding(), ConstructorBuilder::assign)));
    }

    private static Constructor.Item assign(BindingContext tree) {
        Binding binding = ExpressionBuilder.binding(tree);
        return new Constructor.Assign(binding.name(), binding.value());
    }

    @Override
    public Expression visitConvertConstructor(ConvertConstructorContext tree) {
        return new Constructor.Convert(
                at(tree),
                TypeBuilder.of(tree.resultType()),
                lets(tree.lets()),
                ExpressionBuilder.of(tree.expression()),
                is(tree.keyword, "EXACT"));
    }

    @Override
    public Expression visitReferenceConstructor(ReferenceConstructorContext tree) {
        return new Constructor.Reference(
                at(tree), TypeBuilder.of(tree.resultType()), ExpressionBuilder.of(tree.operand()));
    }

    @Override
    public Expression visitCastConstructor(CastConstructorContext tree) {
        return new Constructor.Cast(
                at(tree),
                TypeBuilder.of(tree.resultType()),
                lets(tree.lets()),
                ExpressionBuilder.of(tree.expression()));
    }

    @Override
    public Expression visitNewConstructor(NewConstructorContext tree) {
        return new Constructor.New(
                at(tree), TypeBuilder.of(tree.resultType()), ExpressionBuilder.arguments(tree.arguments()));
    }

    @Override
    public Expression visitCorrespondingConstructor(CorrespondingConstructorContext tree) {
        return new Constructor.Corresponding(
                at(tree),
                TypeBuilder.of(tree.resultType()),
                optional(tree.base, ExpressionBuilder::of),
                ExpressionBuilder.of(tree.source),
                tree.deep != null,
                tree.discarding != null,
                each(tree.mapped(), ConstructorBuilder::mapped),
                names(tree.column()),
                tree.all != null);
    }

    @Override
    public Expression visitLookupConstructor(LookupConstructorContext tree) {
        return new Constructor.Lookup(
                at(tree),
                TypeBuilder.of(tree.resultType()),
                ExpressionBuilder.of(tree.table),
                ExpressionBuilder.of(tree.lookup),
                optionalName(tree.key),
                each(tree.compared, ConstructorBuilder::mapped),
                each(tree.mapping, ConstructorBuilder::mapped),
                names(tree.column()),
                tree.all != null);
    }

    private static Constructor.Mapped mapped(MappedContext pair) {
        return new Constructor.Mapped(name(pair.column(0)), name(pair.column(1)));
    }

    @Override
    public Expression visitCondConstructor(CondConstructorContext tree) {
        List<Constructor.CondBranch> branches = IntStream.range(
                        0, tree.condition().size())
                .mapToObj(index -> new Constructor.CondBranch(
                        ConditionBuilder.of(tree.condition(index)), outcome(tree.outcome(index))))
                .toList();
        return new Constructor.Cond(
                at(tree),
                TypeBuilder.of(tree.resultType()),
                lets(tree.lets()),
                branches,
                optional(tree.otherwise, ConstructorBuilder::outcome));
    }

    @Override
    public Expression visitSwitchConstructor(SwitchConstructorContext tree) {
        return new Constructor.Switch(
                at(tree),
                TypeBuilder.of(tree.resultType()),
                lets(tree.lets()),
                ExpressionBuilder.of(tree.expression()),
                each(
                        tree.switchBranch(),
                        branch -> new Constructor.SwitchBranch(
                                each(branch.operand(), ExpressionBuilder::of), outcome(branch.outcome()))),
                optional(tree.outcome(), ConstructorBuilder::outcome));
    }

    private static Constructor.Outcome outcome(OutcomeContext tree) {
        return tree.word() != null
                ? new Constructor.Throw(
                        name(tree.word()),
                        optional(tree.raisedMessage(), new FlowBuilder(at(tree))::raisedMessage),
                        ExpressionBuilder.arguments(tree.arguments()))
                : new Constructor.Yield(lets(tree.lets()), ExpressionBuilder.of(tree.expression()));
    }

    @Override
    public Expression visitReduceConstructor(ReduceConstructorContext tree) {
        return new Constructor.Reduce(
                at(tree),
                TypeBuilder.of(tree.resultType()),
                lets(tree.lets()),
                each(
                        tree.accumulator(),
                        init -> new Constructor.Accumulator(
                                name(init.variable()),
                                optional(init.expression(), ExpressionBuilder::of),
                                optional(init.typing(), typing -> TypeBuilder.of(typing, null, null)))),
                each(tree.iteration(), ConstructorBuilder::iteration),
                each(
                        tree.reduction(),
                        next -> DataBuilder.update(at(next), next.chain(), next.operator, next.expression())));
    }

    @Override
    public Expression visitFilterConstructor(FilterConstructorContext tree) {
        return new Constructor.Filter(
                at(tree),
                TypeBuilder.of(tree.resultType()),
                ExpressionBuilder.of(tree.table),
                tree.except != null,
                optional(tree.filter, ExpressionBuilder::of),
                RowClauses.key(tree.usingKey()),
                ConditionBuilder.of(tree.condition()));
    }

    private static Iteration iteration(IterationContext any) {
        if (any instanceof CountingContext tree) {
            return new Iteration.Counting(
                    at(tree),
                    name(tree.variable()),
                    ExpressionBuilder.of(tree.first),
                    optional(tree.next, ExpressionBuilder::of),
                    tree.until != null,
                    ConditionBuilder.of(tree.condition()),
                    lets(tree.lets()));
        } else if (any instanceof OverGroupsContext tree) {
            return new Iteration.OverGroups(
                    at(tree),
                    name(tree.group != null ? tree.group : tree.row),
                    name(tree.row),
                    ExpressionBuilder.of(tree.operand()),
                    RowClauses.range(tree.rangeAddition()),
                    RowClauses.grouping(tree.grouping()),
                    lets(tree.lets()));
        } else if (any instanceof OverMembersContext tree) {
            return new Iteration.OverMembers(
                    at(tree),
                    name(tree.variable()),
                    ExpressionBuilder.of(tree.chain()),
                    RowClauses.range(tree.rangeAddition()),
                    lets(tree.lets()));
        }
        OverRowsContext tree = (OverRowsContext) any;
        return new Iteration.OverRows(
                at(tree),
                name(tree.variable()),
                ExpressionBuilder.of(tree.operand()),
                optionalName(tree.index),
                RowClauses.range(tree.rangeAddition()),
                lets(tree.lets()));
    }

    private static List<Binding> lets(@Nullable LetsContext tree) {
        return tree == null ? List.of() : ExpressionBuilder.bindings(tree.binding());
    }
}

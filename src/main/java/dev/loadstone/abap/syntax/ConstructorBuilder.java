package dev.loadstone.abap.syntax;

import static dev.loadstone.abap.syntax.Trees.at;
import static dev.loadstone.abap.syntax.Trees.each;
import static dev.loadstone.abap.syntax.Trees.is;
import static dev.loadstone.abap.syntax.Trees.name;
import static dev.loadstone.abap.syntax.Trees.names;
import static dev.loadstone.abap.syntax.Trees.optional;
import static dev.loadstone.abap.syntax.Trees.optionalName;

import dev.loadstone.abap.syntax.AbapParser.BindingContext;
import dev.loadstone.abap.syntax.AbapParser.CondConstructorContext;
import dev.loadstone.abap.syntax.AbapParser.ConvertConstructorContext;
import dev.loadstone.abap.syntax.AbapParser.CorrespondingConstructorContext;
import dev.loadstone.abap.syntax.AbapParser.CountingContext;
import dev.loadstone.abap.syntax.AbapParser.FilterConstructorContext;
import dev.loadstone.abap.syntax.AbapParser.IterationContext;
import dev.loadstone.abap.syntax.AbapParser.LetsContext;
import dev.loadstone.abap.syntax.AbapParser.NewConstructorContext;
import dev.loadstone.abap.syntax.AbapParser.OutcomeContext;
import dev.loadstone.abap.syntax.AbapParser.OverGroupsContext;
import dev.loadstone.abap.syntax.AbapParser.OverMembersContext;
import dev.loadstone.abap.syntax.AbapParser.OverRowsContext;
import dev.loadstone.abap.syntax.AbapParser.ReduceConstructorContext;
import dev.loadstone.abap.syntax.AbapParser.ReferenceConstructorContext;
import dev.loadstone.abap.syntax.AbapParser.ResultTypeContext;
import dev.loadstone.abap.syntax.AbapParser.SwitchConstructorContext;
import dev.loadstone.abap.syntax.AbapParser.ValueConstructorContext;
import dev.loadstone.abap.syntax.AbapParser.ValueItemContext;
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
                    type(tree.resultType()),
                    lets(tree.lets()),
                    Expressions.of(tree.value),
                    tree.optional != null,
                    optional(tree.fallback, Expressions::of));
        }
        return new Constructor.Value(
                at(tree),
                type(tree.resultType()),
                lets(tree.lets()),
                optional(tree.base, Expressions::of),
                each(tree.iteration(), ConstructorBuilder::iteration),
                each(tree.valueItem(), ConstructorBuilder::item));
    }

    private static Constructor.Item item(ValueItemContext tree) {
        if (!is(tree.getStart(), "(")) {
            return assign(tree.binding(0));
        } else if (tree.operand() != null) {
            return new Constructor.LinesOf(Expressions.of(tree.operand()), RowClauses.range(tree.rangeAddition()));
        } else if (tree.expression() != null) {
            return new Constructor.Line(Expressions.of(tree.expression()));
        }
        return new Constructor.Line(new Constructor.Value(
                at(tree), null, List.of(), null, List.of(), each(tree.binding(), ConstructorBuilder::assign)));
    }

    private static Constructor.Item assign(BindingContext tree) {
        Binding binding = Expressions.binding(tree);
        return new Constructor.Assign(binding.name(), binding.value());
    }

    @Override
    public Expression visitConvertConstructor(ConvertConstructorContext tree) {
        return new Constructor.Convert(
                at(tree),
                type(tree.resultType()),
                lets(tree.lets()),
                Expressions.of(tree.expression()),
                is(tree.keyword, "EXACT"));
    }

    @Override
    public Expression visitReferenceConstructor(ReferenceConstructorContext tree) {
        return new Constructor.Reference(at(tree), type(tree.resultType()), Expressions.of(tree.operand()));
    }

    @Override
    public Expression visitNewConstructor(NewConstructorContext tree) {
        return new Constructor.New(at(tree), type(tree.resultType()), Expressions.arguments(tree.arguments()));
    }

    @Override
    public Expression visitCorrespondingConstructor(CorrespondingConstructorContext tree) {
        return new Constructor.Corresponding(
                at(tree),
                type(tree.resultType()),
                optional(tree.base, Expressions::of),
                Expressions.of(tree.source),
                tree.deep != null,
                tree.discarding != null,
                each(tree.mapped(), pair -> new Constructor.Mapped(name(pair.column(0)), name(pair.column(1)))),
                names(tree.column()),
                tree.all != null);
    }

    @Override
    public Expression visitCondConstructor(CondConstructorContext tree) {
        List<Constructor.CondBranch> branches = IntStream.range(
                        0, tree.condition().size())
                .mapToObj(index ->
                        new Constructor.CondBranch(Conditions.of(tree.condition(index)), outcome(tree.outcome(index))))
                .toList();
        return new Constructor.Cond(
                at(tree),
                type(tree.resultType()),
                lets(tree.lets()),
                branches,
                optional(tree.otherwise, ConstructorBuilder::outcome));
    }

    @Override
    public Expression visitSwitchConstructor(SwitchConstructorContext tree) {
        return new Constructor.Switch(
                at(tree),
                type(tree.resultType()),
                lets(tree.lets()),
                Expressions.of(tree.expression()),
                each(
                        tree.switchBranch(),
                        branch -> new Constructor.SwitchBranch(
                                each(branch.operand(), Expressions::of), outcome(branch.outcome()))),
                optional(tree.outcome(), ConstructorBuilder::outcome));
    }

    private static Constructor.Outcome outcome(OutcomeContext tree) {
        return tree.word() != null
                ? new Constructor.Throw(name(tree.word()), Expressions.arguments(tree.arguments()))
                : new Constructor.Yield(lets(tree.lets()), Expressions.of(tree.expression()));
    }

    @Override
    public Expression visitReduceConstructor(ReduceConstructorContext tree) {
        return new Constructor.Reduce(
                at(tree),
                type(tree.resultType()),
                lets(tree.lets()),
                each(
                        tree.accumulator(),
                        init -> new Constructor.Accumulator(
                                name(init.variable()),
                                optional(init.expression(), Expressions::of),
                                optional(init.typing(), typing -> Types.of(typing, null, null)))),
                each(tree.iteration(), ConstructorBuilder::iteration),
                each(
                        tree.reduction(),
                        next -> DataBuilder.update(at(next), next.chain(), next.operator, next.expression())));
    }

    @Override
    public Expression visitFilterConstructor(FilterConstructorContext tree) {
        return new Constructor.Filter(
                at(tree),
                type(tree.resultType()),
                Expressions.of(tree.table),
                tree.except != null,
                optional(tree.filter, Expressions::of),
                RowClauses.key(tree.usingKey()),
                Conditions.of(tree.condition()));
    }

    private static Iteration iteration(IterationContext any) {
        if (any instanceof CountingContext tree) {
            return new Iteration.Counting(
                    at(tree),
                    name(tree.variable()),
                    Expressions.of(tree.first),
                    optional(tree.next, Expressions::of),
                    tree.until != null,
                    Conditions.of(tree.condition()),
                    lets(tree.lets()));
        } else if (any instanceof OverGroupsContext tree) {
            return new Iteration.OverGroups(
                    at(tree),
                    name(tree.group != null ? tree.group : tree.row),
                    name(tree.row),
                    Expressions.of(tree.operand()),
                    RowClauses.range(tree.rangeAddition()),
                    RowClauses.grouping(tree.grouping()),
                    lets(tree.lets()));
        } else if (any instanceof OverMembersContext tree) {
            return new Iteration.OverMembers(
                    at(tree),
                    name(tree.variable()),
                    Expressions.of(tree.chain()),
                    RowClauses.range(tree.rangeAddition()),
                    lets(tree.lets()));
        }
        OverRowsContext tree = (OverRowsContext) any;
        return new Iteration.OverRows(
                at(tree),
                name(tree.variable()),
                Expressions.of(tree.operand()),
                optionalName(tree.index),
                RowClauses.range(tree.rangeAddition()),
                lets(tree.lets()));
    }

    private static TypeSpec.@Nullable Named type(ResultTypeContext tree) {
        return optional(tree.path(), path -> Types.named(path, null, null));
    }

    private static List<Binding> lets(@Nullable LetsContext tree) {
        return tree == null ? List.of() : Expressions.bindings(tree.binding());
    }
}

package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.DynamicName;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.parse.AbapParser.ActualsContext;
import dev.loadstone.abap.parse.AbapParser.ConditionContext;
import dev.loadstone.abap.parse.AbapParser.ConjunctionContext;
import dev.loadstone.abap.parse.AbapParser.DynamicContext;
import dev.loadstone.abap.parse.AbapParser.DynamicNameContext;
import dev.loadstone.abap.parse.AbapParser.NegationContext;
import dev.loadstone.abap.parse.AbapParser.PerformNamedContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Builds the names in parentheses, and the statements that only exist with such a name. */
final class DynamicBuilder {

    private DynamicBuilder() {}

    static Identifier name(DynamicContext tree) {
        Position at = ParseTrees.at(tree);
        Expression holder = tree.path() != null
                ? ExpressionBuilder.of(tree.path())
                : new Expression.StringLiteral(at, tree.getChild(1).getText().stripTrailing());
        return new Identifier(at, tree.getText(), holder);
    }

    /** A literal that holds a plain name means the same as that name. */
    static Identifier column(DynamicContext tree) {
        Identifier name = name(tree);
        return name.holder() instanceof Expression.StringLiteral literal
                        && literal.value().matches("[\\w/-]+")
                ? new Identifier(name.at(), literal.value().toUpperCase(Locale.ROOT))
                : name;
    }

    static DynamicName of(DynamicNameContext tree) {
        return new DynamicName(
                ParseTrees.at(tree),
                tree.chain() == null ? null : ExpressionBuilder.of(tree.chain()),
                either(tree.owner, tree.ownerName),
                Objects.requireNonNull(either(tree.name, tree.member())));
    }

    private static @Nullable Identifier either(@Nullable DynamicContext dynamic, @Nullable ParserRuleContext written) {
        return dynamic != null ? name(dynamic) : ParseTrees.optionalName(written);
    }

    static Statement perform(Position at, PerformNamedContext tree) {
        List<Argument> arguments = new ArrayList<>();
        for (ActualsContext section : tree.actuals()) {
            Argument.Direction direction = Argument.Direction.valueOf(section.direction.getText());
            section.operand()
                    .forEach(value -> arguments.add(new Argument(direction, null, ExpressionBuilder.of(value))));
        }
        return new CallStatement.PerformNamed(
                at,
                Objects.requireNonNull(either(tree.form, tree.formName)),
                either(tree.program, tree.programName),
                tree.found != null,
                List.copyOf(arguments));
    }

    /** The grammar reads {@code WHERE (text)} as a value on its own in parentheses. */
    static Condition where(ConditionContext tree) {
        NegationContext outer = onlyOperand(tree);
        NegationContext inner = outer == null || outer.condition() == null ? null : onlyOperand(outer.condition());
        if (inner != null && inner.expression() != null && inner.test() == null) {
            Expression text = ExpressionBuilder.of(inner.expression());
            if (!(text instanceof Expression.Operation)) {
                return new Condition.Dynamic(ParseTrees.at(tree), text);
            }
        }
        return ConditionBuilder.of(tree);
    }

    private static @Nullable NegationContext onlyOperand(ConditionContext tree) {
        List<ConjunctionContext> alternatives = tree.disjunction(0).conjunction();
        List<NegationContext> operands = alternatives.getFirst().negation();
        return tree.disjunction().size() == 1 && alternatives.size() == 1 && operands.size() == 1
                ? operands.getFirst()
                : null;
    }
}

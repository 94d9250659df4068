package dev.loadstone.service.advice;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.check.SyntaxTrees;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.flow.PlacedRule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A statement in its surroundings.
 *
 * @param enclosing the block statements around it, the outermost first
 * @param block the statements beside it, with itself
 * @param calledPerRow whether its procedure is known to be called in a loop or a field routine
 */
record StatementSite(
        ObjectId object,
        String where,
        Statement statement,
        List<Statement> enclosing,
        List<Statement> block,
        boolean calledPerRow) {

    /** Every statement of the object's routines, in the order of their text. */
    static List<StatementSite> allOf(Definition object) {
        List<StatementSite> sites = new ArrayList<>();
        for (CodePart part : CodePart.of(object)) {
            if (!isFormula(object, part)) {
                collect(object.id(), part.where(), AbapSyntax.parse(part.code()).statements(), List.of(), sites);
            }
        }
        return sites;
    }

    private static boolean isFormula(Definition object, CodePart part) {
        return object instanceof TransformationDefinition transformation
                && PlacedRule.of(transformation).stream()
                        .anyMatch(
                                rule -> rule.where().equals(part.where()) && rule.derivation() instanceof Rule.Formula);
    }

    private static void collect(
            ObjectId object,
            String where,
            List<Statement> block,
            List<Statement> enclosing,
            List<StatementSite> sites) {
        for (Statement statement : block) {
            sites.add(new StatementSite(object, where, statement, enclosing, block, false));
            List<Statement> inside =
                    Stream.concat(enclosing.stream(), Stream.of(statement)).toList();
            for (List<Statement> body : SyntaxTrees.bodies(statement)) {
                collect(object, where, body, inside, sites);
            }
        }
    }

    int line() {
        return statement.at().line();
    }

    boolean isInLoop() {
        return enclosing.stream()
                .anyMatch(outer -> outer instanceof TableStatement.Loop
                        || outer instanceof TableStatement.LoopMembers
                        || outer instanceof FlowStatement.Do
                        || outer instanceof FlowStatement.While
                        || outer instanceof SelectStatement);
    }

    /** Whether it runs for each row: in a loop, in a field routine, or in what these call. */
    boolean isRepeated() {
        return calledPerRow || isInLoop() || where.startsWith("rules.") || where.startsWith("groups.");
    }

    StatementSite asCalledPerRow() {
        return new StatementSite(object, where, statement, enclosing, block, true);
    }

    boolean precedes(StatementSite other) {
        return object.equals(other.object)
                && where.equals(other.where)
                && statement.at().compareTo(other.statement.at()) < 0;
    }

    List<Statement> before() {
        return block.subList(0, block.indexOf(statement));
    }

    List<Statement> after() {
        return block.subList(block.indexOf(statement) + 1, block.size());
    }

    Advice advise(AdviceCode code, String message, String fix) {
        return Advice.of(code, object, where, line(), message, fix);
    }

    /** The name of a variable, component or attribute, as written; empty for any other expression. */
    static String nameOf(Expression expression) {
        if (expression instanceof Expression.TableBody body) {
            return nameOf(body.base());
        }
        if (expression instanceof Expression.Component component) {
            return nameOf(component.base()) + "-" + component.name();
        }
        if (expression instanceof Expression.Attribute attribute) {
            return nameOf(attribute.base()) + "->" + attribute.name();
        }
        if (expression instanceof Expression.StaticAttribute attribute) {
            return attribute.owner() + "=>" + attribute.name();
        }
        if (expression instanceof Expression.Dereference reference) {
            return nameOf(reference.base()) + "->*";
        }
        if (expression instanceof Expression.InlineData inline) {
            return inline.name();
        }
        return expression instanceof Expression.Variable variable ? variable.name() : "";
    }

    /** Whether the name occurs in a node. Of a statement, the blocks inside it do not count. */
    static boolean mentions(Object node, String name) {
        return SyntaxTrees.inHead(node, Expression.class).stream()
                .anyMatch(each -> nameOf(each).equals(name));
    }

    static boolean isLiteral(Expression value) {
        return value instanceof Expression.TextLiteral
                || value instanceof Expression.StringLiteral
                || value instanceof Expression.NumberLiteral
                || nameOf(value).equals("SPACE");
    }
}

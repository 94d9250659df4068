package dev.loadstone.service.advice;

import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ast.TextStatement;
import dev.loadstone.abap.check.SyntaxTrees;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.flow.PlacedRule;
import dev.loadstone.model.problem.Place;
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
        Place where,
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
            ObjectId object, Place where, List<Statement> block, List<Statement> enclosing, List<StatementSite> sites) {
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
        return enclosing.stream().anyMatch(outer -> switch (outer) {
            case TableStatement onTable ->
                onTable instanceof TableStatement.Loop || onTable instanceof TableStatement.LoopMembers;
            case FlowStatement flow -> flow instanceof FlowStatement.Do || flow instanceof FlowStatement.While;
            case SelectStatement ignored -> true;
            case Declaration ignored -> false;
            case DataStatement ignored -> false;
            case TextStatement ignored -> false;
            case CallStatement ignored -> false;
            case Procedure ignored -> false;
            case Statement.Faulty ignored -> false;
        });
    }

    /** Whether it runs for each row: in a loop, in a field routine, or in what these call. */
    boolean isRepeated() {
        return calledPerRow || isInLoop() || where.isRule();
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
        return switch (expression) {
            case Expression.Variable variable -> variable.name();
            case Expression.InlineData inline -> inline.name();
            case Expression.TableBody body -> nameOf(body.base());
            case Expression.Component component -> nameOf(component.base()) + "-" + component.name();
            case Expression.Attribute attribute -> nameOf(attribute.base()) + "->" + attribute.name();
            case Expression.StaticAttribute attribute -> attribute.owner() + "=>" + attribute.name();
            case Expression.Dereference reference -> nameOf(reference.base()) + "->*";
            case Expression.Literal ignored -> "";
            case Expression.Operation ignored -> "";
            case Expression.Substring ignored -> "";
            case Expression.TableLine ignored -> "";

            case Expression.InlineFieldSymbol ignored -> "";
        };
    }

    /** Whether the name occurs in a node. Of a statement, the blocks inside it do not count. */
    static boolean mentions(Object node, String name) {
        return SyntaxTrees.inHead(node, Expression.class).stream()
                .anyMatch(each -> nameOf(each).equals(name));
    }

    static boolean isLiteral(Expression value) {
        return value instanceof Expression.Literal || nameOf(value).equals("SPACE");
    }
}

package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.each;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.optional;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.parse.AbapParser.CasePartContext;
import dev.loadstone.abap.parse.AbapParser.TypeCasePartContext;
import dev.loadstone.abap.parse.AbapParser.WhenPartContext;
import dev.loadstone.abap.parse.AbapParser.WhenTypePartContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers the statements from CASE or CASE TYPE OF to ENDCASE. */
final class CaseBuilder {
    private final BlockCursor cursor;
    private final Supplier<List<Statement>> nextBody;
    private final List<Statement> everything = new ArrayList<>();
    private final List<FlowStatement.When> values = new ArrayList<>();
    private final List<FlowStatement.WhenType> types = new ArrayList<>();
    private @Nullable List<Statement> otherwise;

    CaseBuilder(BlockCursor cursor, Supplier<List<Statement>> nextBody) {
        this.cursor = cursor;
        this.nextBody = nextBody;
    }

    Statement statement(FlatStatement head) {
        boolean byType = head.sentence().has(1, "TYPE OF");
        Expression value = byType
                ? cursor.build(head, TypeCasePartContext.class, tree -> ExpressionBuilder.of(tree.expression()))
                : cursor.build(head, CasePartContext.class, tree -> ExpressionBuilder.of(tree.expression()));
        everything.addAll(nextBody.get());
        everything.stream()
                .filter(early -> !(early instanceof Statement.Faulty))
                .findFirst()
                .ifPresent(early -> cursor.report(CodeProblem.unsupported(
                        early.at(), "A statement between CASE and the first WHEN is not supported.")));
        boolean sound = everything.isEmpty();
        while (cursor.sees("WHEN")) {
            sound &= branch(cursor.take(), byType);
        }
        cursor.close(head, "ENDCASE");
        if (value == null || !sound) {
            return BlockBuilder.faulty(head, everything);
        }
        Position at = head.sentence().at();
        List<Statement> rest = Objects.requireNonNullElse(otherwise, List.of());
        return byType
                ? new FlowStatement.TypeCase(at, value, List.copyOf(types), rest)
                : new FlowStatement.Case(at, value, List.copyOf(values), rest);
    }

    /** Returns whether it is sound. */
    private boolean branch(FlatStatement part, boolean byType) {
        Position at = part.sentence().at();
        if (otherwise != null) {
            cursor.report(CodeProblem.syntax(at, "Expected ENDCASE after WHEN OTHERS, but found WHEN."));
        }
        List<Statement> body = nextBody.get();
        everything.addAll(body);
        if (part.tree() instanceof WhenPartContext when && when.expression().isEmpty()) {
            otherwise = body;
            return true;
        }
        if (part.tree() != null && byType != (part.tree() instanceof WhenTypePartContext)) {
            cursor.report(CodeProblem.syntax(at, "WHEN TYPE and CASE TYPE OF go only with each other."));
            return false;
        }
        return byType
                ? add(
                        types,
                        cursor.build(
                                part,
                                WhenTypePartContext.class,
                                tree -> new FlowStatement.WhenType(
                                        at, name(tree.word()), optional(tree.target(), ExpressionBuilder::of), body)))
                : add(
                        values,
                        cursor.build(
                                part,
                                WhenPartContext.class,
                                tree -> new FlowStatement.When(
                                        at, each(tree.expression(), ExpressionBuilder::of), body)));
    }

    private static <T> boolean add(List<T> branches, @Nullable T branch) {
        return branch != null && branches.add(branch);
    }
}

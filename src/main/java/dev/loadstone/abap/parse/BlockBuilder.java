package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.each;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.names;
import static dev.loadstone.abap.parse.ParseTrees.optional;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.parse.AbapParser.AssignmentContext;
import dev.loadstone.abap.parse.AbapParser.AtPartContext;
import dev.loadstone.abap.parse.AbapParser.BlockPartContext;
import dev.loadstone.abap.parse.AbapParser.CallStatementContext;
import dev.loadstone.abap.parse.AbapParser.CatchErrorsPartContext;
import dev.loadstone.abap.parse.AbapParser.CatchPartContext;
import dev.loadstone.abap.parse.AbapParser.ConditionPartContext;
import dev.loadstone.abap.parse.AbapParser.DataStatementContext;
import dev.loadstone.abap.parse.AbapParser.DeclarationContext;
import dev.loadstone.abap.parse.AbapParser.DoPartContext;
import dev.loadstone.abap.parse.AbapParser.EnumBeginContext;
import dev.loadstone.abap.parse.AbapParser.FlowStatementContext;
import dev.loadstone.abap.parse.AbapParser.FormPartContext;
import dev.loadstone.abap.parse.AbapParser.FunctionPartContext;
import dev.loadstone.abap.parse.AbapParser.InterfacePartContext;
import dev.loadstone.abap.parse.AbapParser.LoopPartContext;
import dev.loadstone.abap.parse.AbapParser.MethodPartContext;
import dev.loadstone.abap.parse.AbapParser.NoEffectContext;
import dev.loadstone.abap.parse.AbapParser.OnChangePartContext;
import dev.loadstone.abap.parse.AbapParser.PlainAssignmentContext;
import dev.loadstone.abap.parse.AbapParser.SelectContext;
import dev.loadstone.abap.parse.AbapParser.TableStatementContext;
import dev.loadstone.abap.parse.AbapParser.TextStatementContext;
import dev.loadstone.abap.parse.AbapParser.VariedContext;
import dev.loadstone.abap.parse.AbapParser.WhilePartContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Nests statements into blocks. A block with a faulty head becomes a faulty statement that keeps its body. */
final class BlockBuilder {
    private final BlockCursor cursor;
    private final FunctionComments comments;

    BlockBuilder(BlockCursor cursor, FunctionComments comments) {
        this.cursor = cursor;
        this.comments = comments;
    }

    List<Statement> all() {
        return body();
    }

    private List<Statement> body(String... stops) {
        List<Statement> statements = new ArrayList<>();
        cursor.readUntil(Set.of(stops), part -> {
            if (part.tree() instanceof PlainAssignmentContext) {
                List<Statement> moves = cursor.build(part, PlainAssignmentContext.class, DataBuilder::moves);
                statements.addAll(moves == null ? List.of(faulty(part, List.of())) : moves);
            } else if (part.tree() instanceof EnumBeginContext begin) {
                statements.addAll(new EnumerationBuilder(cursor).declarations(part, begin));
            } else if (!(part.tree() instanceof NoEffectContext)) {
                statements.add(statement(part));
            }
        });
        return List.copyOf(statements);
    }

    private Statement statement(FlatStatement part) {
        Position at = part.sentence().at();
        return switch (part.role()) {
            case "IF" -> ifBlock(part);
            case "CASE" -> new CaseBuilder(cursor, () -> body("WHEN", "ENDCASE")).statement(part);
            case "TRY" -> tryBlock(part);
            case "ON" -> onChange(part);
            case "BEGIN OF" -> new StructureBuilder(cursor).declaration(part);
            case "DO" ->
                block(
                        part,
                        DoPartContext.class,
                        (tree, body) -> new FlowStatement.Do(
                                at, optional(tree.expression(), ExpressionBuilder::of), varied(tree.varied()), body));
            case "WHILE" ->
                block(
                        part,
                        WhilePartContext.class,
                        (tree, body) -> new FlowStatement.While(
                                at, ConditionBuilder.of(tree.condition()), varied(tree.varied()), body));
            case "LOOP" -> block(part, LoopPartContext.class, (tree, body) -> TableBuilder.loop(at, tree, body));
            case "AT" -> block(part, AtPartContext.class, (tree, body) -> TableBuilder.controlLevel(at, tree, body));
            case "FORM" ->
                block(
                        part,
                        FormPartContext.class,
                        (tree, body) -> new Procedure.Form(
                                at, name(tree.word()), DeclarationBuilder.signature(tree.signature()), body));
            case "FUNCTION" ->
                block(
                        part,
                        FunctionPartContext.class,
                        (tree, body) -> new Procedure.FunctionModule(
                                at,
                                name(tree.word()),
                                tree.signature().getChildCount() == 0
                                        ? comments.below(part.sentence())
                                        : DeclarationBuilder.signature(tree.signature()),
                                body));
            case "METHOD" ->
                block(
                        part,
                        MethodPartContext.class,
                        (tree, body) -> new Procedure.Method(at, name(tree.member()), body));
            // The members of a class that cannot be read must not pass for global declarations.
            case "CLASS" ->
                part.tree() == null
                        ? refusedBlock(part, "ENDCLASS")
                        : block(
                                part,
                                BlockPartContext.class,
                                (tree, body) -> DeclarationBuilder.classPart(at, tree, body));
            case "SELECT" -> select(part);
            case "INTERFACE" ->
                block(
                        part,
                        InterfacePartContext.class,
                        (tree, body) -> DeclarationBuilder.interfacePart(at, tree, body));
            case "PROVIDE", "MODULE" -> refusedBlock(part, "END" + part.role());
            case "CATCH SYSTEM-EXCEPTIONS" -> catchErrors(part);
            default -> orFaulty(cursor.build(part, ParserRuleContext.class, tree -> simple(at, tree)), part, List.of());
        };
    }

    private static Statement simple(Position at, ParserRuleContext tree) {
        if (tree instanceof DeclarationContext) {
            return new DeclarationBuilder(at).visit(tree);
        } else if (tree instanceof TableStatementContext) {
            return new TableBuilder(at).visit(tree);
        } else if (tree instanceof TextStatementContext) {
            return new TextBuilder(at).build(tree);
        } else if (tree instanceof FlowStatementContext || tree instanceof CallStatementContext) {
            return new FlowBuilder(at).visit(tree);
        } else if (tree instanceof DataStatementContext || tree instanceof AssignmentContext) {
            return new DataBuilder(at).visit(tree);
        }
        throw ParseAborted.syntax(
                tree, "Expected a blank after " + tree.getStart().getText() + ".");
    }

    private <T> Statement block(FlatStatement head, Class<T> kind, BiFunction<T, List<Statement>, Statement> builder) {
        String closer = "END" + head.role();
        List<Statement> body = body(closer);
        cursor.close(head, closer);
        return orFaulty(cursor.build(head, kind, tree -> builder.apply(tree, body)), head, body);
    }

    private static List<FlowStatement.Varied> varied(List<VariedContext> additions) {
        return each(
                additions,
                tree -> new FlowStatement.Varied(
                        ExpressionBuilder.of(tree.field),
                        ExpressionBuilder.of(tree.first),
                        ExpressionBuilder.of(tree.second),
                        optional(tree.range, ExpressionBuilder::of)));
    }

    private Statement catchErrors(FlatStatement head) {
        List<Statement> body = body("ENDCATCH");
        cursor.close(head, "ENDCATCH");
        return orFaulty(
                cursor.build(
                        head,
                        CatchErrorsPartContext.class,
                        tree -> FlowBuilder.catchErrors(head.sentence().at(), tree, body)),
                head,
                body);
    }

    private Statement refusedBlock(FlatStatement head, String closer) {
        body(closer);
        cursor.close(head, closer);
        return faulty(head, List.of());
    }

    private Statement select(FlatStatement head) {
        SelectStatement select = cursor.build(
                head,
                SelectContext.class,
                tree -> SqlBuilder.statement(head.sentence().at(), tree));
        if (head.tree() instanceof SelectContext tree && SqlBuilder.isLoop(tree)) {
            List<Statement> body = body("ENDSELECT");
            cursor.close(head, "ENDSELECT");
            return select == null
                    ? faulty(head, body)
                    : new SelectStatement(select.at(), select.query(), select.into(), select.packageSize(), body);
        }
        return orFaulty(select, head, List.of());
    }

    private Statement ifBlock(FlatStatement head) {
        List<FlowStatement.Branch> branches = new ArrayList<>();
        List<Statement> everything = new ArrayList<>();
        boolean sound = true;
        for (FlatStatement part = head; part != null; part = cursor.sees("ELSEIF") ? cursor.take() : null) {
            Condition condition =
                    cursor.build(part, ConditionPartContext.class, tree -> ConditionBuilder.of(tree.condition()));
            List<Statement> body = body("ELSEIF", "ELSE", "ENDIF");
            everything.addAll(body);
            sound &= condition != null;
            if (condition != null) {
                branches.add(new FlowStatement.Branch(part.sentence().at(), condition, body));
            }
        }
        List<Statement> otherwise = lastBranch("ELSE", "ENDIF");
        everything.addAll(otherwise);
        cursor.close(head, "ENDIF");
        return sound
                ? new FlowStatement.If(head.sentence().at(), List.copyOf(branches), otherwise)
                : faulty(head, everything);
    }

    private Statement tryBlock(FlatStatement head) {
        List<Statement> guarded = new ArrayList<>(body("CATCH", "CLEANUP", "ENDTRY"));
        List<FlowStatement.Catch> handlers = new ArrayList<>();
        while (cursor.sees("CATCH")) {
            FlatStatement part = cursor.take();
            List<Statement> body = body("CATCH", "CLEANUP", "ENDTRY");
            FlowStatement.Catch handler = cursor.build(
                    part,
                    CatchPartContext.class,
                    tree -> new FlowStatement.Catch(
                            part.sentence().at(),
                            names(tree.word()),
                            optional(tree.target(), ExpressionBuilder::of),
                            body));
            if (handler == null) {
                guarded.add(faulty(part, body));
            } else {
                handlers.add(handler);
            }
        }
        List<Statement> cleanup = lastBranch("CLEANUP", "ENDTRY");
        cursor.close(head, "ENDTRY");
        return new FlowStatement.Try(head.sentence().at(), List.copyOf(guarded), List.copyOf(handlers), cleanup);
    }

    private Statement onChange(FlatStatement head) {
        List<Statement> body = body("ELSE", "ENDON");
        List<Statement> otherwise = lastBranch("ELSE", "ENDON");
        cursor.close(head, "ENDON");
        return orFaulty(
                cursor.build(
                        head,
                        OnChangePartContext.class,
                        tree -> new TableStatement.OnChange(
                                head.sentence().at(), each(tree.chain(), ExpressionBuilder::of), body, otherwise)),
                head,
                body);
    }

    private List<Statement> lastBranch(String opener, String closer) {
        if (!cursor.sees(opener)) {
            return List.of();
        }
        cursor.take();
        return body(closer);
    }

    private static Statement orFaulty(@Nullable Statement statement, FlatStatement part, List<Statement> body) {
        return statement != null ? statement : faulty(part, body);
    }

    static Statement faulty(FlatStatement part, List<Statement> body) {
        return new Statement.Faulty(part.sentence().at(), part.sentence().probablyDeclared(), List.copyOf(body));
    }
}

package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.each;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.once;
import static dev.loadstone.abap.parse.ParseTrees.optional;
import static dev.loadstone.abap.parse.ParseTrees.optionalName;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.Binding;
import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.parse.AbapParser.ActualsContext;
import dev.loadstone.abap.parse.AbapParser.AssertionContext;
import dev.loadstone.abap.parse.AbapParser.BreakPointContext;
import dev.loadstone.abap.parse.AbapParser.CallFunctionContext;
import dev.loadstone.abap.parse.AbapParser.CallMethodContext;
import dev.loadstone.abap.parse.AbapParser.CatchErrorsPartContext;
import dev.loadstone.abap.parse.AbapParser.CheckContext;
import dev.loadstone.abap.parse.AbapParser.CreateObjectContext;
import dev.loadstone.abap.parse.AbapParser.JumpContext;
import dev.loadstone.abap.parse.AbapParser.MessageContext;
import dev.loadstone.abap.parse.AbapParser.MethodCallContext;
import dev.loadstone.abap.parse.AbapParser.NewObjectContext;
import dev.loadstone.abap.parse.AbapParser.PerformContext;
import dev.loadstone.abap.parse.AbapParser.PerformInProgramContext;
import dev.loadstone.abap.parse.AbapParser.RaiseClassicContext;
import dev.loadstone.abap.parse.AbapParser.RaiseNewContext;
import dev.loadstone.abap.parse.AbapParser.RaiseObjectContext;
import dev.loadstone.abap.parse.AbapParser.RaisedMessageContext;
import dev.loadstone.abap.parse.AbapParser.WordContext;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds jumps, exceptions, messages and calls from their parse trees. */
final class FlowBuilder extends AbapBaseVisitor<Statement> {
    private final Position at;

    FlowBuilder(Position at) {
        this.at = at;
    }

    @Override
    public Statement visitCheck(CheckContext tree) {
        return new FlowStatement.Check(at, ConditionBuilder.of(tree.condition()));
    }

    @Override
    public Statement visitAssertion(AssertionContext tree) {
        return new FlowStatement.Assert(at, ConditionBuilder.of(tree.condition()));
    }

    @Override
    public Statement visitJump(JumpContext tree) {
        return switch (tree.keyword.getText()) {
            case "EXIT" -> new FlowStatement.Exit(at);
            case "CONTINUE" -> new FlowStatement.Continue(at);
            case "RETRY" -> new FlowStatement.Retry(at);
            default -> new FlowStatement.Return(at);
        };
    }

    @Override
    public Statement visitBreakPoint(BreakPointContext tree) {
        return new FlowStatement.BreakPoint(at);
    }

    @Override
    public Statement visitRaiseNew(RaiseNewContext tree) {
        return new FlowStatement.RaiseNew(
                at,
                name(tree.word()),
                optional(tree.raisedMessage(), this::raisedMessage),
                tree.arguments() != null
                        ? ExpressionBuilder.arguments(tree.arguments())
                        : ExpressionBuilder.sections(tree.section() == null ? List.of() : List.of(tree.section())));
    }

    @Override
    public Statement visitRaiseObject(RaiseObjectContext tree) {
        return new FlowStatement.RaiseObject(at, ExpressionBuilder.of(tree.operand()));
    }

    @Override
    public Statement visitRaiseClassic(RaiseClassicContext tree) {
        return new FlowStatement.RaiseClassic(at, name(tree.word()));
    }

    @Override
    public Statement visitMessage(MessageContext tree) {
        List<Expression> values = each(tree.values, ExpressionBuilder::of);
        Expression into = optional(once(tree.into), ExpressionBuilder::of);
        Identifier raising = optionalName(once(tree.raising));
        if (tree.object != null) {
            return ofObject(ExpressionBuilder.of(tree.object), values, into, raising);
        } else if (tree.code == null) {
            return new FlowStatement.Message(
                    at,
                    optional(tree.text, ExpressionBuilder::of),
                    optional(tree.id, ExpressionBuilder::of),
                    optional(tree.number, ExpressionBuilder::of),
                    ExpressionBuilder.of(tree.type),
                    values,
                    into,
                    raising);
        }
        String area = tree.area != null ? tree.area.getText() : optional(tree.NUMBER(), number -> number.getText());
        return area == null && !tree.code.getText().matches("[A-Z]\\d+")
                ? ofObject(
                        new Expression.Variable(ParseTrees.at(tree.code), tree.code.getText()), values, into, raising)
                : shortForm(tree.code, area, values, into, raising);
    }

    /** Without TYPE, the message is an object that knows its type. */
    private FlowStatement.Message ofObject(
            Expression object, List<Expression> values, @Nullable Expression into, @Nullable Identifier raising) {
        if (!values.isEmpty() || into != null) {
            throw new ParseAborted(
                    CodeProblem.syntax(object.at(), "Expected a message such as E001 before WITH or INTO."));
        }
        Expression type =
                new Expression.Attribute(object.at(), object, new Identifier(object.at(), "IF_T100_DYN_MSG~MSGTY"));
        return new FlowStatement.Message(at, object, null, null, type, values, null, raising);
    }

    /** The addition of RAISE EXCEPTION and THROW. */
    FlowStatement.Message raisedMessage(RaisedMessageContext tree) {
        if (tree.using != null) {
            List<Expression> variables = Stream.of("MSGV1", "MSGV2", "MSGV3", "MSGV4")
                    .map(this::systemField)
                    .toList();
            return new FlowStatement.Message(
                    at, null, systemField("MSGID"), systemField("MSGNO"), systemField("MSGTY"), variables, null, null);
        }
        List<Expression> values = each(tree.values, ExpressionBuilder::of);
        if (tree.code != null) {
            String area = tree.area != null ? tree.area.getText() : optional(tree.NUMBER(), number -> number.getText());
            return shortForm(tree.code, area, values, null, null);
        } else if (tree.type == null) {
            throw ParseAborted.unsupported(tree, "MESSAGE ID without TYPE is not supported: add TYPE 'E'.");
        }
        return new FlowStatement.Message(
                at,
                null,
                ExpressionBuilder.of(tree.id),
                ExpressionBuilder.of(tree.number),
                ExpressionBuilder.of(tree.type),
                values,
                null,
                null);
    }

    private Expression systemField(String name) {
        return new Expression.Component(at, new Expression.Variable(at, "SY"), new Identifier(at, name));
    }

    private FlowStatement.Message shortForm(
            WordContext written,
            @Nullable String area,
            List<Expression> values,
            @Nullable Expression into,
            @Nullable Identifier raising) {
        String code = written.getText();
        if (!code.matches("[AEISWX]\\d{3}")) {
            throw ParseAborted.syntax(
                    written, "Expected a message such as E001, or a text and TYPE, but found " + code + ".");
        }
        return new FlowStatement.Message(
                at,
                null,
                optional(area, this::text),
                text(code.substring(1)),
                text(code.substring(0, 1)),
                values,
                into,
                raising);
    }

    private Expression text(String value) {
        return new Expression.TextLiteral(at, value);
    }

    @Override
    public Statement visitPerform(PerformContext tree) {
        return new CallStatement.Perform(at, name(tree.word()), actuals(tree.actuals()));
    }

    private static List<Argument> actuals(List<ActualsContext> sections) {
        return sections.stream()
                .flatMap(section -> section.operand().stream()
                        .map(value -> new Argument(
                                Argument.Direction.valueOf(section.direction.getText()),
                                null,
                                ExpressionBuilder.of(value))))
                .toList();
    }

    @Override
    public Statement visitPerformInProgram(PerformInProgramContext tree) {
        List<Argument> arguments = actuals(tree.actuals());
        // After the parameters, the grammar takes IF FOUND for two more of them.
        List<String> words = tree.actuals().stream()
                .flatMap(section -> section.operand().stream())
                .map(operand -> operand.getText())
                .toList();
        int others = words.size() - 2;
        boolean atEnd = others > 0 && words.subList(others, words.size()).equals(List.of("IF", "FOUND"));
        return new CallStatement.PerformInProgram(
                at,
                name(tree.form),
                name(tree.program),
                atEnd || tree.found != null,
                atEnd ? arguments.subList(0, others) : arguments);
    }

    static Statement catchErrors(Position at, CatchErrorsPartContext tree, List<Statement> body) {
        List<Binding> errors = IntStream.range(0, tree.word().size())
                .mapToObj(index -> new Binding(
                        name(tree.word(index)),
                        new Expression.NumberLiteral(
                                at,
                                BigInteger.valueOf(ParseTrees.smallNumber(
                                        tree.NUMBER(index).getSymbol())))))
                .toList();
        return new FlowStatement.CatchErrors(at, errors, body);
    }

    @Override
    public Statement visitCallFunction(CallFunctionContext tree) {
        Identifier name = name(tree.function);
        return new CallStatement.CallFunction(
                at,
                new Identifier(name.at(), name.text().strip().toUpperCase(Locale.ROOT)),
                ExpressionBuilder.sections(tree.section()));
    }

    @Override
    public Statement visitCallMethod(CallMethodContext tree) {
        Expression callee = ExpressionBuilder.of(tree.chain());
        return new CallStatement.CallMethod(
                at,
                callee instanceof Expression.Call call && tree.section().isEmpty()
                        ? call
                        : new Expression.Call(callee.at(), callee, ExpressionBuilder.sections(tree.section())));
    }

    @Override
    public Statement visitCreateObject(CreateObjectContext tree) {
        Statement creation = new CallStatement.CreateObject(
                at,
                ExpressionBuilder.of(tree.chain()),
                optionalName(tree.word()),
                ExpressionBuilder.sections(tree.section()));
        return AreaHandles.around(creation, tree.chain(), tree.areaHandle());
    }

    @Override
    public Statement visitCallNamedFunction(AbapParser.CallNamedFunctionContext tree) {
        return new CallStatement.CallNamedFunction(
                at, ExpressionBuilder.of(tree.chain()), ExpressionBuilder.sections(tree.section()));
    }

    @Override
    public Statement visitCallNamedMethod(AbapParser.CallNamedMethodContext tree) {
        return new CallStatement.CallNamedMethod(
                at, DynamicBuilder.of(tree.dynamicName()), ExpressionBuilder.sections(tree.section()));
    }

    @Override
    public Statement visitCreateNamedObject(AbapParser.CreateNamedObjectContext tree) {
        Statement creation = new CallStatement.CreateNamedObject(
                at,
                ExpressionBuilder.of(tree.chain()),
                DynamicBuilder.name(tree.dynamic()),
                ExpressionBuilder.sections(tree.section()));
        return AreaHandles.around(creation, tree.chain(), tree.areaHandle());
    }

    @Override
    public Statement visitPerformNamed(AbapParser.PerformNamedContext tree) {
        return DynamicBuilder.perform(at, tree);
    }

    @Override
    public Statement visitNewObject(NewObjectContext tree) {
        return new CallStatement.NewObject(
                at,
                new Constructor.New(
                        at, TypeBuilder.of(tree.resultType()), ExpressionBuilder.arguments(tree.arguments())));
    }

    @Override
    public Statement visitMethodCall(MethodCallContext tree) {
        Expression head = tree.head() != null
                ? ExpressionBuilder.of(tree.head())
                : new ConstructorBuilder().visit(tree.constructor());
        Expression callee = ExpressionBuilder.select(head, tree.selector());
        return new CallStatement.CallMethod(
                at, new Expression.Call(callee.at(), callee, ExpressionBuilder.arguments(tree.arguments())));
    }
}

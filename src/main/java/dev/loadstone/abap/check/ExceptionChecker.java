package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.Execution;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.text.TextFunctions;
import dev.loadstone.abap.runtime.text.WriteFormat;
import dev.loadstone.abap.runtime.value.ExceptionObjects;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks TRY, RAISE and MESSAGE. */
record ExceptionChecker(CheckContext context) {
    private static final Type EXCEPTION = new Internal(AbapException.class);
    private static final Set<String> LEFT_OUT_OF_ROOT = Set.of("GET_SOURCE_POSITION", "IS_RESUMABLE", "KERNEL_ERRID");

    List<Step> attempt(FlowStatement.Try attempt) {
        return context.jumps().ofTry(attempt, () -> {
            List<Step> body = context.block(attempt.body());
            return new Step.Try(
                    body, attempt.handlers().stream().map(this::handler).toList(), context.block(attempt.cleanup()));
        });
    }

    private Step.Handler handler(FlowStatement.Catch handler) {
        List<ClassType> classes = handler.exceptions().stream()
                .map(name -> context.attempt(() -> exception(name), StandardExceptions.ROOT))
                .toList();
        Value.Var exception = context.temporary(EXCEPTION);
        List<Step> body = new ArrayList<>();
        Expression into = handler.into();
        if (into != null) {
            ClassSymbol root = context.compilation().classes().of(StandardExceptions.ROOT);
            context.compilation().dispatch().noteCreation(root, context, into.at());
            Value reference = Calls.function(
                    ExceptionObjects.class,
                    "caught",
                    Reference.to(classes.stream().reduce(ClassType::commonWith).orElseThrow()),
                    exception,
                    Calls.object(root.layout()));
            body.addAll(context.attempt(() -> List.of(context.targets().move(into, reference)), List.of()));
        }
        body.addAll(context.block(handler.body()));
        return new Step.Handler(classes, exception.variable(), body);
    }

    private ClassType exception(Identifier name) {
        ClassType exception = context.compilation().classes().findType(name);
        if (exception == null) {
            throw context.compilation()
                    .procedures()
                    .unknown(
                            name,
                            "exception class",
                            StandardExceptions.standard().keySet());
        } else if (!exception.isA(StandardExceptions.ROOT)) {
            throw context.compilation().procedures().isFaulty(name.text())
                    ? CheckAborted.silently()
                    : CheckAborted.fault(name.at(), name + " is no exception class.");
        }
        return exception;
    }

    /**
     * SAP's exception classes have more parameters than CX_ROOT. So if a class has only that constructor, its other
     * arguments become part of the text.
     */
    Step raise(Identifier name, FlowStatement.@Nullable Message message, List<Argument> arguments) {
        ClassType exception = exception(name);
        boolean standard = exception.equals(StandardExceptions.standard().get(name.text()));
        Map<Boolean, List<Argument>> taken = arguments.stream()
                .collect(Collectors.partitioningBy(argument -> isNamed(argument, "PREVIOUS")
                        || (!standard && hasOwnConstructor(name))
                        || (isNamed(argument, "TEXTID") && isTextId(argument))));
        List<Argument> ofConstructor = taken.getOrDefault(true, List.of());
        Value details = details(taken.getOrDefault(false, List.of()));
        RaisedMessages messages = new RaisedMessages(context, exception);
        if (message != null && !messages.areAttributes()) {
            details = ValueChecker.joined(List.of(messages.asText(message), details), Calls.string(""));
        }
        if (standard && ofConstructor.isEmpty()) {
            Value text = ValueChecker.joined(
                    List.of(Calls.string(ExceptionObjects.wasRaised(exception)), details), Calls.string(""));
            return new Step.Raise(
                    Calls.function(AbapException.class, "create", EXCEPTION, Calls.object(exception), text));
        }
        Value object = new ObjectChecker(context).created(exception, ofConstructor, name.at());
        return raise(
                message != null && messages.areAttributes() ? messages.setIn(object, message, arguments) : object,
                details);
    }

    /** Where one of SAP's classes takes a message key instead, CX_ROOT's attribute cannot hold it. */
    private boolean isTextId(Argument argument) {
        return argument.value() instanceof Expression.Literal
                || (argument.value() instanceof Expression.Designator named
                        && context.values().read(named).type() instanceof Scalar);
    }

    /** For a member that the class lacks. No model can add one to SAP's exceptions, so it is no unknown name. */
    static void refuseIfOfSap(ClassSymbol owner, Identifier member) {
        boolean ofSap = LEFT_OUT_OF_ROOT.contains(member.text())
                ? owner.type().isA(StandardExceptions.ROOT)
                : StandardExceptions.standard().containsKey(owner.name())
                        && Spelling.hint(member.text(), owner.members().keySet())
                                .isEmpty();
        if (ofSap) {
            throw CheckAborted.unsupported(member.at(), member + " of " + owner);
        }
    }

    private static boolean isNamed(Argument argument, String name) {
        return argument.name() != null && argument.name().text().equals(name);
    }

    private boolean hasOwnConstructor(Identifier exception) {
        Callable constructor =
                context.compilation().classes().require(exception).constructor();
        return constructor != null && !constructor.context().part().isBuiltIn();
    }

    private Value details(List<Argument> arguments) {
        List<Value> parts = new ArrayList<>();
        for (Argument argument : arguments) {
            Value value = context.values().read(argument.value());
            if (value.type() instanceof Scalar) {
                parts.add(Calls.string(", " + Objects.requireNonNullElse(argument.name(), "text") + " = "));
                parts.add(TemplateChecker.plain(value, argument.value().at()));
            }
        }
        return ValueChecker.joined(parts, Calls.string(""));
    }

    Step raise(FlowStatement.RaiseObject raise) {
        return raise(context.values().as(raise.reference(), Reference.to(StandardExceptions.ROOT)), Calls.string(""));
    }

    private static Step raise(Value object, Value details) {
        return new Step.Raise(Calls.function(ExceptionObjects.class, "thrown", EXCEPTION, object, details));
    }

    List<Step> raiseClassic(Identifier name) {
        Callable callable = context.callable();
        if (endsExit(name)) {
            return List.of(fatal(Calls.string("The exit raised " + name)));
        }
        if (callable == null || !callable.exceptions().contains(name.text())) {
            throw CheckAborted.unknown(
                    name.at(), "exception", name.text(), callable == null ? List.of() : callable.exceptions());
        }
        return List.of(Calls.run(Calls.RUN, "raise", Calls.string(name.text())), Step.Jump.RETURN);
    }

    private boolean endsExit(Identifier exception) {
        return context.callable() == null && ExitChecker.ERRORS.contains(exception.text());
    }

    static Step fatal(Value text) {
        return new Step.Raise(Calls.function(AbapException.class, "fatal", EXCEPTION, text));
    }

    List<Step> message(FlowStatement.Message message) {
        List<Step> steps = new ArrayList<>();
        Expression written = message.text();
        // First, since it may be one of the system fields.
        Value text = written == null ? null : context.hold(textOf(written), steps);
        Map<String, @Nullable Expression> fields = new LinkedHashMap<>();
        fields.put("MSGTY", message.type());
        fields.put("MSGID", message.id());
        fields.put("MSGNO", message.number());
        IntStream.range(0, 4)
                .forEach(index -> fields.put(
                        "MSGV" + (index + 1),
                        index < message.with().size() ? message.with().get(index) : null));
        fields.forEach((name, given) -> steps.add(
                given == null
                        ? Operands.clear(context.sy(name))
                        : Operands.assign(
                                context.sy(name),
                                name.startsWith("MSGV")
                                        ? variable(given)
                                        : context.values().embedded(given),
                                given.at())));
        if (text != null) {
            spread(text, message.at(), steps);
        } else {
            text = Calls.call(
                    Execution.class,
                    "messageText",
                    Scalar.STRING,
                    fields.keySet().stream().skip(1).map(context::sy).toList());
        }
        Expression into = message.into();
        Identifier raising = message.raising();
        if (raising != null && endsExit(raising)) {
            return Step.concat(steps, List.of(fatal(text)));
        } else if (raising != null && into == null) {
            List<Step> raise = raiseClassic(raising);
            Variable handled = Objects.requireNonNull(context.callable()).handled(raising.text());
            steps.add(Step.when(Operands.compare(Value.Relation.NE, new Value.Var(handled), 0), raise, List.of()));
        }
        Value type = Calls.function(TextFunctions.class, "toUpper", Scalar.STRING, context.sy("MSGTY"));
        steps.add(into != null ? context.targets().move(into, text) : Calls.run(Calls.RUN, "message", type, text));
        return steps;
    }

    /** An operand after WITH. */
    Value variable(Expression given) {
        Value value = context.values().read(given);
        TextOperands.string(value, given.at());
        return Calls.function(WriteFormat.class, "messageVariable", Scalar.STRING, Operands.cell(value));
    }

    private Value textOf(Expression written) {
        Value value = context.values().read(written);
        return value.type() instanceof Reference
                ? new MethodCallChecker(context)
                        .on(
                                Operands.convert(value, Reference.to(StandardExceptions.MESSAGE), written.at()),
                                new Identifier(written.at(), "GET_TEXT"),
                                List.of())
                        .value(written.at())
                : TextOperands.string(value, written.at());
    }

    /** A free text becomes the message 001 of the class 00, whose four variables hold it. */
    private void spread(Value text, Position at, List<Step> steps) {
        steps.add(Operands.assign(context.sy("MSGID"), Calls.string("00"), at));
        steps.add(Operands.assign(context.sy("MSGNO"), Calls.string("001"), at));
        for (int index = 0; index < 4; index++) {
            steps.add(Operands.assign(
                    context.sy("MSGV" + (index + 1)),
                    TextChecker.changed("messageVariable", text, Calls.integer(index)),
                    at));
        }
    }
}

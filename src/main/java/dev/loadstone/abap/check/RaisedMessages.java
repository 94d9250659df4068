package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the addition MESSAGE of RAISE EXCEPTION and THROW, for one exception class. */
record RaisedMessages(CheckContext context, ClassType exception) {
    private static final String KEYED = "IF_T100_MESSAGE";
    private static final String WITH_VARIABLES = "IF_T100_DYN_MSG";
    private static final int VARIABLES = 4;

    /** SAP's own classes lack their message interfaces here, so their message becomes part of the text. */
    boolean areAttributes() {
        return has(KEYED);
    }

    private boolean has(String included) {
        return exception.isA(new ClassType(included, null, List.of(), true));
    }

    Value asText(FlowStatement.Message message) {
        List<Value> words = new ArrayList<>(List.of(Calls.string(", message")));
        Stream.of(message.id(), message.number()).forEach(part -> words.add(text(part)));
        message.with().forEach(variable -> words.add(new ExceptionChecker(context).variable(variable)));
        return ValueChecker.joined(words, Calls.string(" "));
    }

    /** The new object, once it has the message. That overwrites what its constructor has set. */
    Value setIn(Value created, FlowStatement.Message message, List<Argument> arguments) {
        Position at = message.at();
        List<Step> steps = new ArrayList<>();
        // First, since the constructor may change the system fields that they name.
        Value id = context.hold(text(message.id()), steps);
        Value number = context.hold(text(message.number()), steps);
        Value type = context.hold(text(message.type()), steps);
        List<Value> variables = message.with().stream()
                .map(variable -> context.hold(new ExceptionChecker(context).variable(variable), steps))
                .toList();
        if (variables.size() > VARIABLES || (!variables.isEmpty() && !has(WITH_VARIABLES))) {
            throw CheckAborted.fault(at, "WITH takes up to four values, for a class with " + WITH_VARIABLES + ".");
        }
        Value object = context.hold(created, steps);
        Value key = attribute(object, KEYED + "~T100KEY", at);
        steps.add(Operands.clear(key));
        steps.add(Operands.assign(Operands.component(key, new Identifier(at, "MSGID")), id, at));
        steps.add(Operands.assign(Operands.component(key, new Identifier(at, "MSGNO")), number, at));
        if (has(WITH_VARIABLES)) {
            steps.add(Operands.assign(attribute(object, WITH_VARIABLES + "~MSGTY", at), type, at));
        }
        for (int index = 0; index < variables.size(); index++) {
            steps.add(Operands.assign(attribute(object, variable(index), at), variables.get(index), at));
        }
        List<String> placeholders = variables.isEmpty()
                ? elementaryParameters(arguments, at)
                : IntStream.range(0, VARIABLES)
                        .mapToObj(RaisedMessages::variable)
                        .toList();
        for (int index = 0; index < placeholders.size(); index++) {
            Value name = Operands.component(key, new Identifier(at, "ATTR" + (index + 1)));
            steps.add(Operands.assign(name, Calls.string(placeholders.get(index)), at));
        }
        return new Value.Computed(steps, object);
    }

    private static String variable(int index) {
        return WITH_VARIABLES + "~MSGV" + (index + 1);
    }

    private List<String> elementaryParameters(List<Argument> arguments, Position at) {
        Callable constructor = Objects.requireNonNull(symbol(at).constructor());
        return arguments.stream()
                .flatMap(argument -> Stream.ofNullable(argument.name()))
                .flatMap(name -> Stream.ofNullable(constructor.formal(name.text())))
                .filter(formal -> formal.variable().type() instanceof Scalar)
                .map(Callable.Formal::name)
                .limit(VARIABLES)
                .toList();
    }

    private Value attribute(Value object, String name, Position at) {
        return context.compilation()
                .classes()
                .member(symbol(at), new Identifier(at, name), "attribute", ClassMember::data, context.owner())
                .in(object)
                .value();
    }

    private ClassSymbol symbol(Position at) {
        return context.compilation().classes().require(new Identifier(at, exception.name()));
    }

    /** A message such as E001 names no class. */
    private Value text(@Nullable Expression part) {
        return part == null ? Calls.string("") : context.values().embedded(part);
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.type.Generic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what a call means. */
record CallChecker(CheckContext context) {
    List<Step> check(CallStatement statement) {
        Procedures procedures = context.compilation().procedures();
        return switch (statement) {
            case CallStatement.Perform perform ->
                new ArgumentChecker(context, procedures.requireForm(perform.form()), perform.at())
                        .byPosition(perform.arguments());
            case CallStatement.CallFunction call ->
                new ArgumentChecker(context, procedures.requireFunction(call.function(), context.part()), call.at())
                        .byName(call.arguments())
                        .steps();
            case CallStatement.CallMethod method -> callMethod(method.call());
        };
    }

    private List<Step> callMethod(Expression.Call call) {
        List<Step> steps = new ArrayList<>();
        Value builtIn = new SystemMethodChecker(context).check(call, steps);
        if (builtIn == null) {
            return invoke(call, method(call)).steps();
        }
        Optional<Argument> receiver = call.arguments().stream()
                .filter(argument -> argument.direction() == Argument.Direction.RECEIVING)
                .findFirst();
        steps.add(receiver.map(argument -> context.targets().move(argument.value(), builtIn))
                .orElse(new Step.Evaluate(builtIn)));
        return steps;
    }

    /** A built-in function, or a method's result. */
    Value functional(Expression.Call call) {
        if (call.callee() instanceof Expression.Variable name && context.owner().method(name.name()) == null) {
            Value result = new FunctionChecker(context).check(call, name.name());
            if (result != null) {
                return result;
            }
        }
        List<Step> steps = new ArrayList<>();
        Value builtIn = new SystemMethodChecker(context).check(call, steps);
        if (builtIn != null) {
            return steps.isEmpty() ? builtIn : new Value.Computed(steps, builtIn);
        }
        ArgumentChecker.Invocation invocation = invoke(call, method(call));
        Value result = invocation.result();
        if (result == null) {
            throw CheckAborted.fault(call.at(), "The method has no RETURNING parameter, so its call has no value.");
        }
        return new Value.Computed(invocation.steps(), result);
    }

    private ArgumentChecker.Invocation invoke(Expression.Call call, Callable method) {
        context.compilation().procedures().requireImplemented(method, context, call.at());
        return new ArgumentChecker(context, method, call.at()).byName(call.arguments());
    }

    private Callable method(Expression.Call call) {
        if (!(call.callee() instanceof Expression.Name callee)) {
            throw CheckAborted.fault(call.at(), "Expected the name of a method or function.");
        }
        return switch (callee) {
            case Expression.Variable(Position at, String name) ->
                methodOf(context.owner(), new Identifier(at, name), true);
            case Expression.StaticAttribute member -> {
                if (member.name().text().matches("ATTACH_FOR_.*")) {
                    throw CheckAborted.refused(
                            call.at(),
                            "Shared-memory areas are not supported: a plain SELECT, or a lookup with strategy: shared, does that job here.");
                }
                yield methodOf(context.compilation().procedures().requireClass(member.owner()), member.name(), false);
            }
            case Expression.Attribute member -> {
                if (!NameChecker.isNamed(member.base(), "ME")) {
                    throw context.values().read(member.base()).type() == Generic.UNKNOWN
                            ? CheckAborted.silently()
                            : CheckAborted.unsupported(call.at(), "The call of the instance method " + member.name());
                }
                yield methodOf(context.owner(), member.name(), false);
            }
        };
    }

    private Callable methodOf(ClassSymbol owner, Identifier name, boolean bare) {
        Callable method = owner.method(name.text());
        if (method == null) {

            List<String> known = Stream.concat(
                            owner.methods().keySet().stream(), bare ? FunctionChecker.names().stream() : Stream.empty())
                    .toList();
            throw context.compilation().procedures().unknown(name, bare ? "function or method" : "method", known);
        }
        return method;
    }
}

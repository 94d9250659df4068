package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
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
        if (statement instanceof CallStatement.Perform perform) {
            return new ArgumentChecker(context, procedures.requireForm(perform.form()), perform.at())
                    .byPosition(perform.arguments());
        }
        if (statement instanceof CallStatement.CallFunction call) {
            return new ArgumentChecker(context, procedures.requireFunction(call.function(), context.part()), call.at())
                    .byName(call.arguments())
                    .steps();
        }
        Expression.Call call = ((CallStatement.CallMethod) statement).call();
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
        ClassSymbol owner = context.owner();
        Identifier name;
        if (call.callee() instanceof Expression.StaticAttribute member) {
            name = member.name();
            if (name.text().matches("ATTACH_FOR_.*")) {
                throw CheckAborted.refused(
                        call.at(),
                        "Shared-memory areas are not supported: a plain SELECT, or a lookup with strategy: shared, does that job here.");
            }
            owner = context.compilation().procedures().requireClass(member.owner());
        } else if (call.callee() instanceof Expression.Attribute member) {
            name = member.name();
            if (!NameChecker.isNamed(member.base(), "ME")) {
                throw context.values().read(member.base()).type() == Generic.UNKNOWN
                        ? CheckAborted.silently()
                        : CheckAborted.unsupported(call.at(), "The call of the instance method " + name);
            }
        } else if (call.callee() instanceof Expression.Variable variable) {
            name = new Identifier(variable.at(), variable.name());
        } else {
            throw CheckAborted.fault(call.at(), "Expected the name of a method or function.");
        }
        Callable method = owner.method(name.text());
        if (method == null) {
            boolean bare = call.callee() instanceof Expression.Variable;
            List<String> known = Stream.concat(
                            owner.methods().keySet().stream(), bare ? FunctionChecker.names().stream() : Stream.empty())
                    .toList();
            throw context.compilation().procedures().unknown(name, bare ? "function or method" : "method", known);
        }
        return method;
    }
}

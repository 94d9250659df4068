package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds what a call means. */
record CallChecker(CheckContext context) {
    List<Step> check(CallStatement statement) {
        Procedures procedures = context.compilation().procedures();
        return switch (statement) {
            case CallStatement.Perform perform ->
                new ArgumentChecker(context, procedures.requireForm(perform.form(), context.part()), perform.at())
                        .byPosition(perform.arguments());
            case CallStatement.PerformInProgram perform -> {
                Callable form = procedures.formInProgram(perform);
                yield form == null
                        ? List.of()
                        : new ArgumentChecker(context, form, perform.at()).byPosition(perform.arguments());
            }
            case CallStatement.CallFunction call ->
                callFunction(call, procedures.requireFunction(call.function(), context.part()));
            case CallStatement.CallMethod method -> callMethod(method.call());
            case CallStatement.CreateObject create -> new ObjectChecker(context).create(create);
            case CallStatement.ByName dynamic -> new DynamicCallChecker(context).check(dynamic);
            case CallStatement.CreateInArea create -> new AreaCallChecker(context).create(create);
            case CallStatement.NewObject created ->
                List.of(new Step.Evaluate(context.values().read(created.creation())));
        };
    }

    private List<Step> callFunction(CallStatement.CallFunction call, Callable function) {
        if (function.context().part().isBuiltIn() && !context.part().isBuiltIn()) {
            new BuiltInLimits(context, call).check();
            if (StoreReadChecker.reads(call)) {
                return new StoreReadChecker(context, call, function).check();
            }
        }
        return new ArgumentChecker(context, function, call.at())
                .byName(call.arguments())
                .steps();
    }

    private List<Step> callMethod(Expression.Call call) {
        List<Step> steps = new ArrayList<>();
        Value builtIn = new SystemMethodChecker(context).check(call, steps);
        if (builtIn == null) {
            return new MethodCallChecker(context).check(call).steps();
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
        return new MethodCallChecker(context).check(call).value(call.at());
    }
}

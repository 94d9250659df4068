package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Instances;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the method and the object that a call means. */
record MethodCallChecker(CheckContext context) {

    ArgumentChecker.Invocation check(Expression.Call call) {
        if (!(call.callee() instanceof Expression.Name callee)) {
            throw CheckAborted.fault(call.at(), "Expected the name of a method or function.");
        }
        return switch (callee) {
            case Expression.Variable(Position at, String name) -> own(new Identifier(at, name), call.arguments());
            case Expression.StaticAttribute member
            when TypeClasses.isRuntime(context, member.owner()) ->
                context.compilation().typeClasses().call(context, member.name(), call.arguments());
            case Expression.StaticAttribute member -> {
                Callable method = methodOf(classes().require(member.owner()), member.name());
                yield invoke(method, null, member.name(), call.arguments());
            }
            case Expression.Attribute member
            when NameChecker.isNamed(member.base(), "ME") -> own(member.name(), call.arguments());
            case Expression.Attribute member
            when NameChecker.isNamed(member.base(), "SUPER") && context.self() != null ->
                inherited(member.name(), call.arguments());
            case Expression.Attribute member ->
                on(context.values().read(member.base()), member.name(), call.arguments());
        };
    }

    ArgumentChecker.Invocation on(Value reference, Identifier name, List<Argument> arguments) {
        Callable method = methodOf(new ObjectChecker(context).classOf(reference, name), name);
        if (!method.hasObject() && method.context().owner().is(Procedure.Modifier.INTERFACE)) {
            throw CheckAborted.unsupported(name.at(), "Calling a static method through an interface reference");
        }
        ArgumentChecker.Invocation call =
                invoke(method, Calls.function(Instances.class, "bound", reference.type(), reference), name, arguments);
        return method.hasObject() || !callsIn(reference)
                ? call
                : new ArgumentChecker.Invocation(
                        Step.concat(List.of(new Step.Evaluate(reference)), call.steps()), call.result(), call.raised());
    }

    /** Whether evaluating the value runs a method, which may change any data. */
    static boolean callsIn(Value value) {
        return !IrTrees.all(value, Step.Invoke.class).isEmpty();
    }

    private ArgumentChecker.Invocation own(Identifier name, List<Argument> arguments) {
        ClassSymbol owner = context.owner();
        Callable method = owner.method(name.text());
        if (method == null) {
            if (name.text().matches("UTCLONG_(CURRENT|ADD|DIFF)|CHAR_OFF")) {
                throw CheckAborted.unsupported(name.at(), "The function " + name);
            }
            Procedures procedures = context.compilation().procedures();
            throw procedures.isFaulty(owner.name())
                    ? CheckAborted.silently()
                    : procedures.unknown(
                            name,
                            "function or method",
                            Stream.concat(owner.namesOf(ClassMember::method).stream(), FunctionChecker.names().stream())
                                    .toList());
        }
        return invoke(method, context.self(), name, arguments);
    }

    private ArgumentChecker.Invocation inherited(Identifier name, List<Argument> arguments) {
        Value self = Objects.requireNonNull(context.self());
        ClassSymbol parent = context.owner().parent();
        boolean constructs = name.text().equals(ClassChecker.CONSTRUCTOR);
        if (parent == null
                && context.compilation().procedures().isFaulty(context.owner().name())) {
            throw CheckAborted.silently();
        } else if (constructs) {
            return new ObjectChecker(context).construct(parent, self, context.owner(), arguments, name.at());
        } else if (parent == null) {
            throw CheckAborted.fault(name.at(), context.owner() + " has no superclass.");
        }
        Callable method = parent.implementationOf(methodOf(parent, name));
        context.compilation().procedures().requireImplemented(method, context, name.at());
        return new ArgumentChecker(context, method, name.at()).exactlyOn(self).byName(arguments);
    }

    ArgumentChecker.Invocation invoke(
            Callable method, @Nullable Value object, Identifier name, List<Argument> arguments) {
        if (!method.hasObject()) {
            context.compilation().procedures().requireImplemented(method, context, name.at());
            return context.inNewScope(() -> new ArgumentChecker(context, method, name.at())
                    .byName(TypeClasses.withTypeForName(context, method, arguments)));
        }
        if (object == null) {
            throw CheckAborted.fault(
                    name.at(),
                    name + " is an instance method. Call it on an object, or declare it with CLASS-METHODS.");
        }
        context.compilation().dispatch().noteCall(method);
        return new ArgumentChecker(context, method, name.at()).on(object).byName(arguments);
    }

    private Callable methodOf(ClassSymbol owner, Identifier name) {
        return classes().member(owner, name, "method", ClassMember::method, context.owner());
    }

    private ClassRegistry classes() {
        return context.compilation().classes();
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.abap.runtime.value.Instances;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Leads calls of instance methods to their implementations. A call goes to the method as it was first declared. That
 * begins by handing the call on, if the object's class has another implementation. All classes that can have objects
 * are known, so a method that none of them redefines is called like a static one, and later phases need no new step.
 */
final class MethodDispatch {
    private final Procedures procedures;
    private final Set<Callable> called = new LinkedHashSet<>();
    private final List<Creation> creations = new ArrayList<>();

    private record Creation(ClassSymbol created, CheckContext context, Position at) {}

    MethodDispatch(Procedures procedures) {
        this.procedures = procedures;
    }

    void noteCall(Callable method) {
        called.add(method);
    }

    void noteCreation(ClassSymbol created, CheckContext context, Position at) {
        creations.add(new Creation(created, context, at));
    }

    /** Has the bodies checked that the calls so far can reach. */
    void useImplementations() {
        List.copyOf(called).forEach(method -> implementationsOf(method).forEach(procedures::use));
    }

    /** Those of superclasses count too, for the time in which their constructors run. The most derived come first. */
    private List<Callable> implementationsOf(Callable method) {
        return creations.stream()
                .map(Creation::created)
                .distinct()
                .flatMap(ClassSymbol::lineage)
                .filter(owner -> owner.has(method))
                .map(owner -> owner.implementationOf(method))
                .distinct()
                .sorted(Comparator.comparingInt(implementation ->
                        -implementation.context().owner().type().depth()))
                .toList();
    }

    /** Once all bodies are checked. */
    void link() {
        for (Callable method : called) {
            creations.stream()
                    .filter(creation -> creation.created().has(method))
                    .forEach(creation -> procedures.reportUnimplemented(
                            creation.created().implementationOf(method), creation.context(), creation.at()));
            List<Callable> others = implementationsOf(method).stream()
                    .filter(implementation -> !implementation.equals(method) && implementation.isImplemented())
                    .toList();
            Subprogram first = method.subprogram();
            List<Step> own = method.isImplemented()
                    ? first.body()
                    : List.of(ExceptionChecker.fatal(Calls.string("The method " + first + " has no implementation")));
            List<Step.Branch> branches = others.stream()
                    .map(other -> new Step.Branch(0, leadsTo(method, other), handOn(method, other)))
                    .toList();
            first.define(branches.isEmpty() ? own : List.of(new Step.If(branches, own)), first.epilogue());
        }
    }

    private static Value leadsTo(Callable method, Callable other) {
        return new Value.And(
                Operands.isInitial(new Value.Var(method.exactly())),
                Calls.function(
                        Instances.class,
                        "hasMethodsOf",
                        Internal.BOOLEAN,
                        new Value.Var(method.self()),
                        Calls.object(other.context().owner().type())));
    }

    private static List<Step> handOn(Callable method, Callable other) {
        Value.Var frame = method.context().temporary(new Internal(Frame.class));
        List<Step> before = new ArrayList<>(List.of(new Step.Assign(frame, new Value.NewFrame(other.subprogram()))));
        List<Step> after = new ArrayList<>();
        before.add(pass(method.self(), other.self(), frame));
        for (int index = 0; index < method.formals().size(); index++) {
            Callable.Formal given = method.formals().get(index);
            Callable.Formal taken = other.formals().get(index);
            before.add(pass(given.supplied(), taken.supplied(), frame));
            before.add(pass(given.variable(), taken.variable(), frame));
            if (!taken.variable().isPointer() && given.section() != Procedure.Section.IMPORTING) {
                after.add(new Step.Assign(
                        new Value.Var(given.variable()), new Value.Var(taken.variable(), frame.variable())));
            }
        }
        method.exceptions().forEach(name -> before.add(pass(method.handled(name), other.handled(name), frame)));
        before.add(new Step.Invoke(frame.variable(), other.subprogram()));
        if (!method.exceptions().isEmpty()) {
            after.add(Calls.run(Calls.RUN, "raise", Calls.method(frame, "raised", Scalar.STRING)));
        }
        return Step.concat(before, after);
    }

    private static Step pass(Variable given, Variable taken, Value.Var frame) {
        Value.Var parameter = new Value.Var(taken, frame.variable());
        return taken.isPointer()
                ? new Step.Bind(parameter, new Value.Var(given))
                : new Step.Assign(parameter, new Value.Var(given));
    }
}

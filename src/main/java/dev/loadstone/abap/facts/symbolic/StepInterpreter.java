package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.library.AreaClasses;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Type;
import java.util.List;

/** Runs the statements of the typed tree. */
record StepInterpreter(Machine machine) {
    /** The kind of jump for an error of a calculation, whose class is not known. */
    private static final Object RUNTIME_ERROR = "error";

    void run(List<Step> steps) {
        for (Step step : steps) {
            if (machine.state().isReached()) {
                machine.tick();
                run(step);
            }
        }
    }

    private void run(Step step) {
        switch (step) {
            case Step.At at -> atLine(at.line(), () -> run(at.steps()));
            case Step.Assign assign -> assign(assign.target(), assign.value());
            case Step.Bind bind -> {
                Value object = bind.object();
                Pointer target =
                        object == null ? Pointer.NONE : machine.values().place(object);
                machine.state().put(machine.values().root(bind.pointer()), target);
            }
            case Step.Evaluate evaluate -> machine.values().of(evaluate.value());
            case Step.If choice -> branches(choice.branches(), choice.otherwise());
            case Step.While loop -> atLine(loop.line(), () -> new PlainLoop(machine, loop).run(loop));
            case Step.Loop loop -> atLine(loop.line(), () -> new TableLoop(machine, loop).run());
            case Step.Try attempt -> attempt(attempt);
            case Step.Finally guarded -> guard(guarded);
            case Step.Raise raise -> {
                machine.notes().shown.add(machine.values().node(raise.exception()));
                if (raise.exception() instanceof Value.Call call
                        && call.method().getName().equals("thrown")) {
                    ObjectCalls.raiseThrown(machine);
                } else {
                    raise(classOf(raise.exception()));
                }
            }
            case Step.Invoke invoke -> invoke(invoke.frame(), invoke.subprogram());
            case Step.Jump jump -> machine.jump(jump);
            case Step.Attempt ignored -> {}
            case Step.BreakPoint ignored -> {}
        }
    }

    private void atLine(int line, Runnable action) {
        Origin before = machine.origin();
        int own = machine.inclusions().outermost(line);
        machine.moveTo(own > 0 && !machine.isInAreaClass() ? new Origin(before.code(), before.where(), own) : before);
        action.run();
        machine.moveTo(before);
    }

    void assign(Value target, Value value) {
        if (value instanceof Value.NewFrame && target instanceof Value.Var frame) {
            machine.state().forget(root -> root.frame() == frame.variable());
            return;
        }
        ValueEvaluator values = machine.values();
        Pointer source = value.type() instanceof Generic ? values.place(value) : null;
        Datum datum = source == null ? values.of(value) : machine.memory().read(source);
        Pointer place = values.place(target);
        Type from = source == null ? value.type() : source.type();
        Datum converted = new NumberNodes(machine).convert(datum, from, place.type());
        machine.memory().write(place, converted instanceof Rows rows ? copyOf(rows) : converted);
    }

    private static Rows copyOf(Rows rows) {
        return rows.settled().moving(RowOrigin.CURRENT, RowOrigin.EARLIER);
    }

    private void branches(List<Step.Branch> branches, List<Step> otherwise) {
        if (branches.isEmpty()) {
            run(otherwise);
            return;
        }
        Step.Branch first = branches.get(0);
        atLine(
                first.line(),
                () -> machine.branch(
                        machine.values().node(first.condition()),
                        () -> run(first.body()),
                        () -> branches(branches.subList(1, branches.size()), otherwise)));
    }

    /** The frame names the call's variables. */
    void invoke(Object frame, Subprogram subprogram) {
        if (machine.frames().contains(frame)) {
            throw machine.lost("calls " + subprogram.name() + " recursively");
        }
        Origin caller = machine.origin();
        List<ValueNode> path = machine.state().path();
        int since = machine.jumpCount();
        machine.frames().push(frame);
        boolean callerInAreaClass = machine.isInAreaClass();
        machine.setInAreaClass(AreaClasses.holds(subprogram.where()));
        machine.moveTo(machine.isInAreaClass() ? caller : new Origin(caller.code(), subprogram.where(), 1));
        subprogram.variables().forEach(variable -> run(variable.start()));
        run(subprogram.body());
        machine.land(since, kind -> kind == Step.Jump.RETURN);
        run(subprogram.epilogue());
        if (machine.jumpCount() == since) {
            machine.state().returnTo(path);
        }
        machine.setInAreaClass(callerInAreaClass);
        machine.moveTo(caller);
        machine.frames().pop();
    }

    /** ROOT stands for any class. */
    private ClassType classOf(Value exception) {
        String method = exception instanceof Value.Call call ? call.method().getName() : "";
        return switch (method) {
            case "fatal" -> StandardExceptions.FATAL;
            case "notFound" -> StandardExceptions.LINE_NOT_FOUND;
            case "create" ->
                (ClassType)
                        ((Value.Constant) ((Value.Call) exception).arguments().get(0)).value();
            default -> StandardExceptions.ROOT;
        };
    }

    boolean isCaught(ClassType raised) {
        return machine.catchers().stream().flatMap(List::stream).anyMatch(caught -> mayBe(raised, caught));
    }

    void raise(ClassType raised) {
        if (isCaught(raised)) {
            machine.jump(raised);
        } else {
            machine.notes().failures.addAll(machine.state().path());
            machine.state().end();
        }
    }

    @SuppressWarnings("ReferenceEquality") // It is a marker.
    private static boolean mayBe(Object kind, ClassType caught) {
        if (kind instanceof ClassType raised) {
            return raised.isA(caught) || raised.equals(StandardExceptions.ROOT);
        }
        return kind == RUNTIME_ERROR
                && !caught.equals(StandardExceptions.LINE_NOT_FOUND)
                && (caught.name().startsWith("CX_SY_") || StandardExceptions.ARITHMETIC.isA(caught));
    }

    /** Inside a TRY, a calculation is also a test, since its failure decides what runs next. */
    ValueNode mayFail(ValueNode result) {
        machine.notes().shown.add(result);
        if (machine.catchers().stream().flatMap(List::stream).anyMatch(caught -> mayBe(RUNTIME_ERROR, caught))) {
            ValueNode fails = machine.node(ValueNode.Kind.ABSOLUTE, "fails", List.of(result));
            machine.leave(RUNTIME_ERROR, machine.state().where(fails));
            machine.goTo(machine.state().where(ConditionAlgebra.not(fails)));
        }
        return result;
    }

    private void attempt(Step.Try attempt) {
        List<ValueNode> path = machine.state().path();
        int since = machine.jumpCount();
        machine.catchers()
                .push(attempt.handlers().stream()
                        .flatMap(handler -> handler.classes().stream())
                        .toList());
        run(attempt.body());
        machine.catchers().pop();
        for (Step.Handler handler : attempt.handlers()) {
            State passed = machine.state();
            State caught = caughtBy(handler, since);
            machine.goTo(caught);
            ValueNode exception = machine.function("exception", caught.path());
            caught.put(machine.values().root(new Value.Var(handler.exception())), exception);
            run(handler.body());
            machine.state().put(ObjectCalls.THROWN, Pointer.NONE);
            machine.goTo(machine.state().or(passed));
        }
        State passed = machine.state();
        for (Machine.Jump escaping : machine.takeJumps(since, kind -> !(kind instanceof Step.Jump))) {
            machine.goTo(escaping.state());
            // The cleanup may raise and catch exceptions of its own.
            Datum thrown = machine.state().get(ObjectCalls.THROWN);
            run(attempt.cleanup());
            machine.state().put(ObjectCalls.THROWN, thrown);
            if (escaping.kind() instanceof ClassType raised) {
                raise(raised);
            } else if (machine.catchers().stream()
                    .flatMap(List::stream)
                    .anyMatch(outer -> mayBe(RUNTIME_ERROR, outer))) {
                machine.jump(RUNTIME_ERROR);
            }
        }
        machine.goTo(passed);
        if (machine.jumpCount() == since) {
            passed.returnTo(path);
        }
    }

    /** An exception whose class is not known may also pass the handler. */
    private State caughtBy(Step.Handler handler, int since) {
        State caught = machine.state().where(ValueNode.FALSE);
        List<Machine.Jump> thrown =
                machine.takeJumps(since, kind -> handler.classes().stream().anyMatch(wanted -> mayBe(kind, wanted)));
        for (int index = thrown.size() - 1; index >= 0; index--) {
            Machine.Jump jump = thrown.get(index);
            boolean certain = jump.kind() instanceof ClassType raised
                    && handler.classes().stream().anyMatch(raised::isA);
            ValueNode fits = certain ? ValueNode.TRUE : machine.function(machine.site(handler));
            machine.leave(jump.kind(), jump.state().where(ConditionAlgebra.not(fits)));
            caught = jump.state().where(fits).or(caught);
        }
        return caught;
    }

    private void guard(Step.Finally guarded) {
        int since = machine.jumpCount();
        run(guarded.body());
        State passed = machine.state();
        for (Machine.Jump jump : machine.takeJumps(since, kind -> true)) {
            machine.goTo(jump.state());
            run(guarded.last());
            machine.jump(jump.kind());
        }
        machine.goTo(passed);
        run(guarded.last());
    }
}

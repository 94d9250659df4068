package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Step;
import java.util.List;

/** A loop whose passes do not stand for the package's rows. Its body is run until its head covers every pass. */
final class PlainLoop {
    private final Machine machine;
    private final State entry;
    private final Object site;

    /** All that decides how many passes there are. */
    private final ValueNode steering;

    PlainLoop(Machine machine, Step step) {
        this.machine = machine;
        entry = machine.state();
        site = machine.site(step);
        steering = ValueNode.open(ValueNode.Kind.FUNCTION, site, machine.origin());
    }

    void run(Step.While loop) {
        run(ValueNode.TRUE, false, () -> {
            machine.branch(machine.values().node(loop.condition()), () -> {}, () -> machine.jump(Step.Jump.EXIT));
            machine.steps().run(loop.body());
        });
    }

    void steerBy(ValueNode test) {
        steering.add(test);
    }

    /** {@code begins} tests whether there is a first pass; a loop over a table may end after any pass. */
    void run(ValueNode begins, boolean endsByItself, Runnable pass) {
        Widening widening = new Widening(machine.origin(), root -> steering, false);
        State start = entry.where(begins);
        State head = start;
        int since = machine.jumpCount();
        List<ValueNode> path = entry.path();
        List<Machine.Jump> leaving = null;
        do {
            machine.tick();
            machine.goTo(head.copy());
            pass.run();
            machine.land(since, kind -> kind == Step.Jump.CONTINUE);
            if (leaving == null
                    && begins == ValueNode.TRUE
                    && !endsByItself
                    && !machine.state().isReached()) {
                // There is never a second pass, as in a TRY whose RETRY cannot be reached.
                machine.land(since, kind -> kind == Step.Jump.EXIT);
                if (machine.jumpCount() == since) {
                    machine.state().returnTo(path);
                }
                return;
            }
            leaving = machine.takeJumps(since, kind -> true);
            leaving.forEach(jump -> jump.state().pathSince(start).forEach(steering::add));
            head = widening.widen(head, machine.state().isReached() ? machine.state() : head);
        } while (widening.hasGrown());
        widening.close();
        steering.close();

        State ended = machine.state().where(endsByItself ? ValueNode.TRUE : ValueNode.FALSE);
        State goingOn = start;
        for (int index = leaving.size() - 1; index >= 0; index--) {
            Machine.Jump jump = leaving.get(index);
            if (jump.kind() == Step.Jump.EXIT) {
                ended = jump.state().or(ended);
            } else {
                ValueNode leaves = machine.function(index, steering);
                machine.leave(jump.kind(), afterwards(jump.state()).at(goingOn.where(leaves)));
                goingOn = goingOn.where(ConditionAlgebra.not(leaves));
            }
        }
        State after = ended.isReached() ? afterwards(ended).at(goingOn) : ended;
        machine.goTo(after.or(entry.where(ConditionAlgebra.not(begins))));
    }

    /** What the loop has changed depends on how often it ran. */
    private State afterwards(State end) {
        DatumJoin steered = new DatumJoin() {
            @Override
            ValueNode values(ValueNode before, ValueNode after) {
                return machine.node(ValueNode.Kind.PICK, "", List.of(after, steering));
            }

            @Override
            ValueNode tests(ValueNode before, ValueNode after) {
                return after == ValueNode.FALSE ? after : values(before, after);
            }
        };
        return entry.zip(end, root -> steered);
    }
}

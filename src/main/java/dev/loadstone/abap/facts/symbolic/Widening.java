package dev.loadstone.abap.facts.symbolic;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Extends the state at a loop's head by the state at the end of a pass, until it covers every pass. */
final class Widening extends DatumJoin {
    private static final int MOST_ROUNDS = 40;

    private final Origin origin;
    private final Function<Address.Root, ValueNode> steering;
    private final boolean overRows;
    private final Set<ValueNode> carried = new HashSet<>();
    private Address.Root root = new Address.Root("", null);
    private boolean trustsInvariants;
    private boolean grown;
    private int rounds;

    /** The function gives what decides how many passes have changed a variable. */
    Widening(Origin origin, Function<Address.Root, ValueNode> steering, boolean overRows) {
        this.origin = origin;
        this.steering = steering;
        this.overRows = overRows;
    }

    /**
     * The head of all passes but the first, which is analyzed apart. What the first pass leaves and is the same for
     * all rows, such as a table that is read once, is taken to stay.
     */
    State afterFirst(State entry, State end) {
        trustsInvariants = true;
        State head = widen(entry, end);
        trustsInvariants = false;
        return head;
    }

    State widen(State head, State end) {
        beginRound();
        return head.zip(end, variable -> {
            root = variable;
            return this;
        });
    }

    Datum widen(Datum head, Datum end) {
        beginRound();
        return of(head, end);
    }

    private void beginRound() {
        grown = false;
        if (++rounds > MOST_ROUNDS) {
            throw new Machine.Lost(origin.obstacle(Machine.TOO_INTRICATE));
        }
    }

    /** Whether the last widening has changed the head, so that another pass is needed. */
    boolean hasGrown() {
        return grown;
    }

    void close() {
        carried.forEach(ValueNode::close);
    }

    @Override
    ValueNode values(ValueNode head, ValueNode end) {
        if (carried.contains(head)) {
            head.add(end);
            return head;
        }
        grown = true;
        if (trustsInvariants && Graph.isInvariant(end)) {
            return end;
        }
        ValueNode node = ValueNode.open(ValueNode.Kind.CARRIED, "", origin);
        node.inputs().addAll(List.of(steering.apply(root), head, end));
        carried.add(node);
        return node;
    }

    @Override
    Datum counterpart(Datum row) {
        return overRows ? ValueNode.ZERO : row;
    }

    /** Earlier rows are known to be others' rows, so they keep the formulas that made them. */
    @Override
    SomeRow parts(RowOrigin share, SomeRow head, SomeRow end) {
        if (overRows && share == RowOrigin.EARLIER && head.isEmpty()) {
            grown = true;
            return end;
        }
        return parts(head, end);
    }
}

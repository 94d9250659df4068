package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A place in memory: a data object, and the steps that lead into it. */
record Address(Root root, List<Selector> steps) {
    /** One step. A {@link RowOrigin} stands for the single row that it has. */
    sealed interface Selector permits Slot, RowOrigin, Vague {}

    /** A component of a structure. */
    record Slot(int number) implements Selector {}

    enum Vague implements Selector {
        /** A row that only the run knows. */
        ROW,
        /** An offset and length, or a component that only the run knows. */
        PIECE
    }

    /**
     * A data object that is part of no other.
     *
     * @param name a {@link Variable}, or whatever identifies an object without one
     * @param frame the call that a local variable belongs to
     */
    record Root(Object name, @Nullable Object frame) {
        Datum initial() {
            if (name instanceof Variable variable) {
                return variable.isPointer() ? Pointer.NONE : Datum.initial(variable.type());
            }
            return ValueNode.ZERO;
        }

        /** For messages. */
        String title() {
            if (name instanceof MemoryCalls.Cluster cluster) {
                return "the memory ID " + cluster.id();
            }
            return name instanceof Variable variable && !variable.name().isEmpty()
                    ? variable.name()
                    : name.equals("sy") ? "a system field" : "a value";
        }
    }

    static Address of(Root root) {
        return new Address(root, List.of());
    }

    Address then(Selector step) {
        return new Address(root, Stream.concat(steps.stream(), Stream.of(step)).toList());
    }

    boolean isVague() {
        return steps.stream().anyMatch(Vague.class::isInstance);
    }

    /** With a vague row in place of each single row that the test names by its address. */
    Address loosened(Predicate<Address> isLost) {
        List<Selector> changed = new ArrayList<>(steps);
        for (int index = 0; index < steps.size(); index++) {
            if (steps.get(index) instanceof RowOrigin && isLost.test(new Address(root, steps.subList(0, index + 1)))) {
                changed.set(index, Vague.ROW);
            }
        }
        return new Address(root, List.copyOf(changed));
    }

    Selector lastStep() {
        return steps.get(steps.size() - 1);
    }
}

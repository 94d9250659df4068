package dev.loadstone.abap.check;

import dev.loadstone.abap.ir.Attributes;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.InstanceAttribute;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Reference;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the name of a data object stands for. With a header line, the value is the table's body. */
record Symbol(Value value, @Nullable Value header) {
    static Symbol of(Value value) {
        return new Symbol(value, null);
    }

    /** Its value belongs to no object, and so serves only for its type. */
    static Symbol of(InstanceAttribute attribute) {
        return of(Attributes.of(Operands.initial(Reference.to(ClassType.OBJECT)), attribute));
    }

    boolean needsObject() {
        InstanceAttribute attribute = Attributes.around(value);
        return attribute != null && equals(of(attribute));
    }

    /** As the object has it. */
    Symbol in(Value object) {
        if (needsObject()) {
            return of(Attributes.of(object, Objects.requireNonNull(Attributes.around(value))));
        } else if (!MethodCallChecker.callsIn(object)) {
            return this;
        }
        // A static attribute needs no object, but the call that gives the object must still run.
        List<Step> call = List.of(new Step.Evaluate(object));
        return of(
                value.isPlace()
                        ? new Value.Content(
                                new Value.Computed(call, new Value.CellOf(value, Reference.to(value.type()))),
                                value.type())
                        : new Value.Computed(call, value));
    }

    static Symbol of(Variable variable) {
        return of(new Value.Var(variable));
    }

    /** What the bare name means outside the places that take a table. */
    Value workArea() {
        return header == null ? value : header;
    }
}

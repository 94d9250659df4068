package dev.loadstone.abap.check;

import dev.loadstone.abap.ir.Attributes;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.InstanceAttribute;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Reference;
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
        return Attributes.around(value) != null
                && IrTrees.all(value, Value.Constant.class).stream()
                        .anyMatch(constant -> constant.type() instanceof Reference);
    }

    /** As the object has it. */
    Symbol in(Value object) {
        return needsObject() ? of(Attributes.of(object, Objects.requireNonNull(Attributes.around(value)))) : this;
    }

    static Symbol of(Variable variable) {
        return of(new Value.Var(variable));
    }

    /** What the bare name means outside the places that take a table. */
    Value workArea() {
        return header == null ? value : header;
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import org.jspecify.annotations.Nullable;

/** What the name of a data object stands for. With a header line, the value is the table's body. */
record Symbol(Value value, @Nullable Value header) {
    static Symbol of(Value value) {
        return new Symbol(value, null);
    }

    static Symbol of(Variable variable) {
        return of(new Value.Var(variable));
    }

    /** What the bare name means outside the places that take a table. */
    Value workArea() {
        return header == null ? value : header;
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.RequestRanges;
import dev.loadstone.abap.runtime.host.LoadFacts;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;

/** What code can ask about the request that it runs in. */
final class RequestValues {
    private static final Value LOAD = Calls.method(Calls.HOST, "load", new Internal(LoadFacts.class));

    private RequestValues() {}

    /** One of the {@link LoadFacts}. */
    static Value text(String name) {
        return Calls.method(LOAD, name, Scalar.STRING);
    }

    /** A run without a DTP counts as a full load. */
    static Value updateMode() {
        return new Value.Choice(
                new Value.Compare(Value.Relation.EQ, text("updateMode"), Calls.string("D")),
                TextOperands.text("D"),
                TextOperands.text("F"));
    }

    /** The filter, as one of the tables of {@link RequestRanges}. */
    static Value ranges(Compilation compilation, TableType type) {
        return Calls.function(RequestRanges.class, "ranges", type, LOAD, literals(compilation), Calls.object(type));
    }

    static Value literals(Compilation compilation) {
        return Calls.object(compilation.spellings());
    }
}

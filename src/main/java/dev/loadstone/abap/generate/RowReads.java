package dev.loadstone.abap.generate;

import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Cursor;
import dev.loadstone.abap.runtime.value.Table;

/** Spares a table that has borrowed its rows from an area the copy of a row that is only read. */
final class RowReads {

    private RowReads() {}

    /** The same value, for a place in the code that neither changes it nor keeps it. */
    static Value onlyReading(Value value) {
        return switch (value) {
            case Value.Component component -> new Value.Component(onlyReading(component.base()), component.slot());
            case Value.Aliased aliased -> new Value.Aliased(onlyReading(aliased.object()));
            case Value.Computed computed -> new Value.Computed(computed.steps(), onlyReading(computed.result()));
            case Value.Call call
            when givesRow(call) ->
                Calls.call(call.method().getDeclaringClass(), "rowToRead", call.type(), call.arguments());
            case Value.Var ignored -> value;
            case Value.Part ignored -> value;
            case Value.Content ignored -> value;
            case Value.Rvalue ignored -> value;
        };
    }

    private static boolean givesRow(Value.Call call) {
        Class<?> owner = call.method().getDeclaringClass();
        return call.method().getName().equals("row") && (owner == Table.class || owner == Cursor.class);
    }
}

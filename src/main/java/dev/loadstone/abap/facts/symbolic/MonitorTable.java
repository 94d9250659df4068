package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.runtime.value.Exchange;
import dev.loadstone.abap.type.TableType;
import java.util.List;

/** The table MONITOR, whose errors can cost a row or the load. */
final class MonitorTable {
    static final TableType TYPE = TableType.standard(Exchange.MONITOR_ROW);
    static final Address.Root ROOT = new Address.Root("monitor", null);
    static final Pointer TABLE = Pointer.to(ROOT, TYPE);

    private MonitorTable() {}

    /** Whether the node is a constant that is no type of error. */
    static boolean isHarmless(ValueNode type) {
        return type.is(ValueNode.Kind.CONSTANT) && !type.label().toString().matches("(?i)[EAX]");
    }

    /** Notes what a routine has put in, and empties it as the engine does. */
    static void report(Machine machine) {
        SomeRow entry = Rows.of(machine.memory().read(TABLE)).all();
        if (!entry.isEmpty()) {
            machine.notes().shown.addAll(entry.leaves());
            ValueNode type =
                    entry.row().component(Exchange.MONITOR_ROW.slotOf("MSGTY")).whole();
            if (!Graph.originals(type).stream().allMatch(MonitorTable::isHarmless)) {
                machine.notes().failures.addAll(List.of(entry.exists(), type));
            }
            machine.memory().write(TABLE, Rows.empty(TYPE));
        }
    }
}

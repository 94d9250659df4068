package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Type;

/** What EXPORT, IMPORT and FREE MEMORY do. Each ID is one value, which outlives the package like a static variable. */
record MemoryCalls(Machine machine, Arguments given) {

    record Cluster(String id) {}

    Datum result() {
        if (given.method().equals("empty")) {
            return ValueNode.ZERO;
        }
        if (given.all().size() < 2 || !(given.get(1) instanceof Value.Constant id)) {
            throw machine.lost("uses ABAP memory without a constant ID");
        }
        Address.Root cluster = new Address.Root(new Cluster((String) id.value()), null);
        ValueNode stored =
                machine.memory().read(Pointer.to(cluster, Generic.ANY)).whole();
        switch (given.method()) {
            case "export" -> machine.state().put(cluster, machine.function("cluster", given.nodesFrom(2)));
            case "free" -> machine.state().put(cluster, ValueNode.ZERO);
            case "importInto" -> importInto(given.object(3), stored);
            case "has" -> {
                return machine.function("exported", stored);
            }
            default -> throw given.unknown();
        }
        return ValueNode.ZERO;
    }

    /** The target's old value counts too, since it stays if the cluster lacks the name. */
    private void importInto(Pointer target, ValueNode stored) {
        Type type = target.type();
        Datum old = machine.memory().read(target);
        if (type instanceof Generic
                || (old instanceof Rows rows && (rows.has(RowOrigin.OWN) || rows.hasForeignRows()))) {
            throw machine.lost("imports from ABAP memory into a generic target, or over rows of the package");
        }
        ValueNode value = machine.steps()
                .mayFail(machine.function(
                        "imported", stored, given.node(2), machine.memory().whole(old)));
        machine.notes().tested.add(stored);
        machine.memory().write(target, Datum.spread(value, type));
    }
}

package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** What the runtime's methods on generic data objects do. */
record CellCalls(Machine machine, Arguments given) {
    Datum result() {
        if (given.method().equals("create")) {
            return create();
        } else if (given.method().equals("move")) {
            move(given.object(0), given.object(1));
            return ValueNode.ZERO;
        } else if (given.method().equals("isBound") && given.get(0).type() instanceof Reference) {
            // The reference to a type's description is no pointer here.
            Datum reference = given.datum(0);
            return reference instanceof Pointer pointer
                    ? pointer.isBound()
                    : machine.function("is bound", reference.whole());
        }
        Pointer cell = given.object(0);
        Memory memory = machine.memory();
        switch (given.method()) {
            case "clear" ->
                memory.update(
                        cell,
                        old -> Datum.initial(
                                switch (old) {
                                    case Struct struct -> struct.type();
                                    case Rows rows -> rows.type();
                                    case ValueNode ignored -> cell.type();
                                    case Pointer ignored -> cell.type();
                                }));
            case "assign" -> memory.write(cell, machine.values().as(given.get(1), cell.type()));
            case "store" ->
                memory.write(cell, new NumberNodes(machine).convert(given.datum(1), Scalar.STRING, cell.type()));
            case "fill", "fillAll" -> {
                ValueNode row = given.node(1);
                memory.update(cell, old -> old.mapLeaves(leaf -> machine.function("filled", leaf, row)));
            }
            default -> {
                return read(cell);
            }
        }
        return ValueNode.ZERO;
    }

    private Datum read(Pointer cell) {
        Memory memory = machine.memory();
        return switch (given.method()) {
            case "typed", "target" -> cell;
            case "isBound" -> cell.isBound();
            case "copy" -> memory.allocate(given.call(), memory.read(cell), cell.type());
            case "part" -> cell.then(Address.Vague.PIECE, machine.function("range", given.nodesFrom(1)), Scalar.STRING);
            case "component", "required" -> component(cell, given.node(1));
            case "type" -> ValueNode.constant(cell.type());
            case "width" -> machine.function("width");
            case "isInitial" ->
                switch (memory.read(cell)) {
                    case Pointer pointer -> ConditionAlgebra.not(pointer.isBound());
                    case Rows ignored -> ConditionAlgebra.not(new TableSearch(machine, cell).hasRows());
                    case Struct struct -> new NumberNodes(machine).allInitial(struct);
                    case ValueNode node -> new NumberNodes(machine).allInitial(node);
                };
            case "text", "padded" -> machine.function(given.method(), memory.whole(memory.read(cell)));
            default -> throw given.unknown();
        };
    }

    /** Objects that one statement makes in several passes are one here, so none of them overwrites the others. */
    private Pointer create() {
        Type type = given.node(0).label() instanceof Type known ? known : Generic.ANY;
        Address.Root root = new Address.Root(machine.site(given.call()), null);
        Datum fresh = Datum.initial(type);
        boolean referenced = machine.state().has(root) && isKeptInTable(root);
        SomeRow earlier = new SomeRow(
                referenced ? ValueNode.TRUE : ValueNode.FALSE, machine.state().get(root));
        machine.state().put(root, earlier.or(new SomeRow(ValueNode.TRUE, fresh)).row());
        return Pointer.to(root, type);
    }

    private boolean isKeptInTable(Address.Root root) {
        List<Pointer> holders = new ArrayList<>();
        Memory.mapPointers(machine.state(), pointer -> {
            if (pointer.targets().keySet().stream()
                    .anyMatch(address -> address.root().equals(root))) {
                holders.add(pointer);
            }
            return pointer;
        });
        return !holders.isEmpty();
    }

    private Pointer component(Pointer cell, ValueNode which) {
        Datum whole = machine.memory().read(cell);
        if (which.label().equals(TableType.TABLE_LINE)) {
            return cell;
        } else if (whole instanceof Struct struct && which.is(ValueNode.Kind.CONSTANT) && which != ValueNode.ZERO) {
            Structure type = struct.type();
            String name = which.label().toString().strip();
            int slot = which.label() instanceof BigDecimal number ? number.intValue() - 1 : type.slotOf(name);
            if (slot >= 0 && slot < type.size()) {
                return cell.then(slot, type.typeAt(slot));
            } else if (!name.contains("-")) {
                return Pointer.NONE;
            }
        }
        ValueNode exists = machine.function("has component", which);
        return (Pointer) new Merge(exists).of(cell.then(Address.Vague.PIECE, which, Generic.ANY), Pointer.NONE);
    }

    private void move(Pointer source, Pointer target) {
        Datum from = machine.memory().read(source);
        boolean keepsLines = given.constant(3).equals(true);
        if (from instanceof Rows rows && machine.memory().read(target) instanceof Rows old) {
            Rows lines = new Rows(old.type(), rows.parts(), rows.order())
                    .mapParts((share, part) -> new SomeRow(
                            part.exists(),
                            corresponding(part.row(), Datum.initial(old.type().line()))));
            TableUpdates updates = new TableUpdates(machine, target);
            if (!keepsLines) {
                updates.clear();
            }
            updates.appendLines(lines, ValueNode.TRUE);
        } else {
            machine.memory().update(target, old -> corresponding(from, old));
        }
    }

    private Datum corresponding(Datum source, Datum target) {
        if (!(source instanceof Struct from && target instanceof Struct to)) {
            ValueNode all = machine.function(
                    "moved", machine.memory().whole(source), machine.memory().whole(target));
            return target instanceof Rows rows ? Datum.spread(all, rows.type()) : target.mapLeaves(leaf -> all);
        }
        return to.map(slot -> {
            int other = from.type().slotMatching(to.type().components().get(slot));
            Type type = to.type().typeAt(slot);
            if (other < 0) {
                return to.component(slot);
            }
            return type.isComposite()
                    ? corresponding(from.component(other), to.component(slot))
                    : new NumberNodes(machine)
                            .convert(from.component(other), from.type().typeAt(other), type);
        });
    }
}

package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.runtime.value.InstanceAttribute;
import dev.loadstone.abap.runtime.value.ObjectLayout;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;

/** What the runtime's methods on objects and exceptions do. An object is a structure with a row per attribute. */
record ObjectCalls(Machine machine, Arguments given) {
    static final Set<String> OWNERS = Set.of("Instances", "ExceptionObjects");

    /** Takes the place of an object once the same statement has made another. The analysis cannot tell them apart. */
    static final Address.Root EARLIER = new Address.Root("an earlier object", null);

    static final String SEVERAL = "keeps several objects that one statement has created";

    /** Points to the object of the exception that is on its way to a handler. */
    static final Address.Root THROWN = new Address.Root("an exception", null);

    /** Names the object that one statement makes. One that the runtime raises is of some subclass. */
    private record Made(Object site, ObjectLayout layout, boolean ofRuntime) {}

    Datum result() {
        return switch (given.method()) {
            case "create" -> create((ObjectLayout) given.constant(0), false);
            case "attribute" -> attribute((InstanceAttribute) given.constant(1));
            case "bound" -> bound(reference());
            case "isA" -> isA((ClassType) given.constant(1));
            case "hasMethodsOf" ->
                anyOf((root, made) -> truth(machine.stages()
                        .getOrDefault(root, made.layout().type())
                        .isA((ClassType) given.constant(1))));
            case "enter" -> {
                reference().targets().keySet().stream()
                        .map(Address::root)
                        .forEach(root -> machine.stages().put(root, (ClassType) given.constant(1)));
                yield ValueNode.ZERO;
            }
            case "thrown" -> {
                Pointer object = reference();
                machine.state().put(THROWN, object);
                yield machine.function("text", textOf(object), given.node(1));
            }
            case "caught" -> caught();
            case "textOf" -> textOf(reference());
            default -> throw given.unknown();
        };
    }

    /** Raises each object that RAISE EXCEPTION may have been given, as what it is. */
    static void raiseThrown(Machine machine) {
        Pointer thrown = machine.state().get(THROWN) instanceof Pointer pointer ? pointer : Pointer.NONE;
        List<Address> objects = List.copyOf(thrown.targets().keySet());
        for (Address object : objects) {
            ClassType raised =
                    object.root().name() instanceof Made made ? made.layout().type() : StandardExceptions.ROOT;
            ValueNode when = object.equals(objects.getLast())
                    ? ValueNode.TRUE
                    : Objects.requireNonNull(thrown.targets().get(object)).when();
            machine.branch(when, () -> machine.steps().raise(raised), () -> {});
        }
        if (objects.isEmpty()) {
            machine.steps().raise(StandardExceptions.NO_REFERENCE);
        }
    }

    /** A downcast that fails raises an exception, which only matters where it is caught. */
    static Datum cast(Machine machine, Datum value, Type from, Reference to) {
        ClassType wanted = to.objectClass();
        boolean certain = from.equals(to)
                || (wanted != null
                        && from instanceof Reference given
                        && given.objectClass() != null
                        && given.objectClass().isA(wanted));
        if (!certain && value instanceof Pointer pointer && machine.steps().isCaught(StandardExceptions.MOVE_CAST)) {
            List<ValueNode> deciding = new ArrayList<>(pointer.leaves());
            pointer.targets().keySet().stream()
                    .map(Address::root)
                    .filter(root -> root.name() instanceof Made made && made.ofRuntime())
                    .forEach(root -> deciding.add(machine.state().get(root).whole()));
            machine.branch(
                    machine.function(List.of(to, List.copyOf(pointer.targets().keySet())), deciding),
                    () -> machine.steps().raise(StandardExceptions.MOVE_CAST),
                    () -> {});
        }
        return value;
    }

    private Pointer reference() {
        Datum reference = given.datum(0);
        if (reference instanceof Pointer pointer) {
            return machine.memory().live(pointer);
        } else if (reference == ValueNode.ZERO) {
            return Pointer.NONE;
        }
        throw machine.lost("uses an object that cannot be followed");
    }

    private Made made(Address address) {
        if (address.root().name() instanceof Made made) {
            return made;
        }
        throw machine.lost(SEVERAL);
    }

    /** It names the class, so it tells which object this is. */
    private ValueNode textOf(Pointer object) {
        return machine.function(
                List.copyOf(object.targets().keySet()),
                object.whole(),
                machine.memory().whole(machine.memory().read(object)));
    }

    /** An object of which nothing is known but what it was made from. */
    Pointer filledFrom(ObjectLayout layout, ValueNode content) {
        Pointer object = create(layout, false);
        machine.memory().write(object, Datum.spread(content, object.type()));
        return object;
    }

    private Pointer create(ObjectLayout layout, boolean ofRuntime) {
        Address.Root root = new Address.Root(new Made(machine.site(given.call()), layout, ofRuntime), null);
        Memory.mapPointers(machine.state(), pointer -> pointer.moved(root, EARLIER));
        List<InstanceAttribute> attributes = layout.attributes();
        Structure type = new Structure(attributes.stream()
                .map(attribute -> new Structure.Component(attribute.name(), attribute.holder()))
                .toList());
        machine.state()
                .put(
                        root,
                        Struct.of(
                                type,
                                slot -> NumberNodes.constant(
                                        attributes.get(slot).start(), type.typeAt(slot))));
        return Pointer.to(root, type);
    }

    private Pointer attribute(InstanceAttribute attribute) {
        Map<Address, Pointer.Target> places = new LinkedHashMap<>();
        reference().targets().forEach((address, target) -> {
            int slot = made(address).layout().slotOf(attribute);
            if (slot >= 0) {
                places.put(
                        address.then(new Address.Slot(slot)),
                        new Pointer.Target(target.when(), target.which(), attribute.holder()));
            }
        });
        return new Pointer(places);
    }

    /** An initial reference raises an exception, which only matters where it is caught. */
    private Pointer bound(Pointer reference) {
        if (machine.steps().isCaught(StandardExceptions.NO_REFERENCE)) {
            machine.branch(reference.isBound(), () -> {}, () -> machine.steps().raise(StandardExceptions.NO_REFERENCE));
        }
        return reference;
    }

    private ValueNode isA(ClassType type) {
        return anyOf((root, made) -> made.ofRuntime()
                ? machine.function(type, machine.state().get(root).whole())
                : truth(made.layout().type().isA(type)));
    }

    private static ValueNode truth(boolean holds) {
        return holds ? ValueNode.TRUE : ValueNode.FALSE;
    }

    private ValueNode anyOf(BiFunction<Address.Root, Made, ValueNode> test) {
        return reference().targets().entrySet().stream()
                .map(target -> ConditionAlgebra.and(List.of(
                        target.getValue().when(), test.apply(target.getKey().root(), made(target.getKey())))))
                .reduce(ValueNode.FALSE, ConditionAlgebra::or);
    }

    /** It may be the object that was raised last, or one of the runtime's. */
    private Datum caught() {
        ValueNode exception = given.node(0);
        Pointer ofRuntime = create((ObjectLayout) given.constant(1), true);
        machine.memory()
                .update(
                        ofRuntime,
                        object -> ((Struct) object).with(0, object.component(0).mapLeaves(leaf -> exception)));
        Datum thrown = machine.state().get(THROWN);
        machine.state().put(THROWN, Pointer.NONE);
        return thrown instanceof Pointer object && !object.targets().isEmpty()
                ? new Merge(machine.function("is the one raised", exception)).of(object, ofRuntime)
                : ofRuntime;
    }
}

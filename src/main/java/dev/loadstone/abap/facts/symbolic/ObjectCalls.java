package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.runtime.value.InstanceAttribute;
import dev.loadstone.abap.runtime.value.ObjectLayout;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** What the runtime's methods on objects and exceptions do. An object is a structure with a row per attribute. */
record ObjectCalls(Machine machine, Arguments given) {
    static final Set<String> OWNERS = Set.of("Instances", "ExceptionObjects");

    /** Takes the place of an object once the same statement has made another. The analysis cannot tell them apart. */
    static final Address.Root EARLIER = new Address.Root("an earlier object", null);

    static final String SEVERAL = "keeps several objects that one statement has created";

    private static final Address.Root THROWN = new Address.Root("an exception", null);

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
                yield machine.function("text", contentOf(object), given.node(1));
            }
            case "caught" -> caught();
            case "textOf" -> machine.function("text", contentOf(reference()));
            default -> throw given.unknown();
        };
    }

    /** Of the object that is being raised; CX_ROOT if that is not certain. */
    static ClassType classOfThrown(Machine machine) {
        Address object = machine.state().get(THROWN) instanceof Pointer pointer ? pointer.exact() : null;
        return object != null && object.root().name() instanceof Made made
                ? made.layout().type()
                : StandardExceptions.ROOT;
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

    private ValueNode contentOf(Pointer object) {
        return machine.memory().whole(machine.memory().read(object));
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

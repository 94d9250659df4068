package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.runtime.area.AreaSite;
import dev.loadstone.abap.runtime.value.ObjectLayout;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Scalar;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What attaching to an area does. A built instance is a function of its name, like the result of a SELECT, since the
 * stores do not change during a load. Anything that lets one package change what another reads ends the analysis.
 */
record AreaCalls(Machine machine, Arguments given) {

    /** Labels a read lock. Its inputs are the area's locks before it, and the instance's name. */
    private record Lock(AreaSite site) {}

    Datum result() {
        return switch (given.method()) {
            case "read" -> read();
            case "lockForRead" -> {
                ValueNode lock = machine.function(new Lock(site()), locks(site()), given.node(2));
                machine.state().put(root(site()), lock);
                yield lock;
            }
            case "detach" -> detach();
            case "lockKind" -> {
                if (ownerIfLatest(given.node(1)) == null) {
                    throw machine.lost("asks for the state of an area's handle");
                }
                yield ValueNode.constant(1);
            }
            case "build" -> {
                requireBuilder();
                machine.notes().shown.add(given.node(2));
                yield ValueNode.ZERO;
            }
            case "free", "freeAll" -> {
                requireBuilder();
                // The builder gives the same again, so only the locks can tell.
                if (locks(site()) != ValueNode.ZERO) {
                    throw machine.lost("frees the area " + site().name() + " while it may be attached");
                }
                yield ValueNode.ZERO;
            }
            case "lockForWrite", "lockForUpdate" -> throw machine.lost("writes the area " + site().name());
            default -> throw given.unknown();
        };
    }

    /** Read locks are no obstacle to later packages. */
    static boolean endsWithPackage(Address.Root root) {
        return root.name() instanceof AreaSite;
    }

    private AreaSite site() {
        return (AreaSite) given.constant(1);
    }

    private static Address.Root root(AreaSite site) {
        return new Address.Root(site, null);
    }

    /** Zero if the package holds none. */
    private ValueNode locks(AreaSite site) {
        return machine.memory().read(Pointer.to(root(site), Scalar.INT)).whole();
    }

    private void requireBuilder() {
        if (!site().hasBuilder()) {
            throw machine.lost("uses the area " + site().name() + ", which has no builder");
        }
    }

    private Pointer read() {
        requireBuilder();
        ValueNode name = given.node(2);
        machine.notes().tested.add(name);
        ValueNode locks = locks(site());
        ClassType locked = machine.areas().exception("CX_SHM_READ_LOCK_ACTIVE");
        if (locks != ValueNode.ZERO && machine.steps().isCaught(locked)) {
            machine.branch(
                    machine.function("is attached", locks, name),
                    () -> machine.steps().raise(locked),
                    () -> {});
        }
        List<ValueNode> inputs = new ArrayList<>(List.of(name));
        if (site().validity() != AreaSite.Validity.ALWAYS) {
            machine.notes().namesClock = true;
            inputs.add(machine.node(ValueNode.Kind.CLOCK, site().name(), List.of()));
        }
        return new ObjectCalls(machine, given).filledFrom(rootLayout(), machine.function(site(), inputs));
    }

    private ObjectLayout rootLayout() {
        ClassType root = new ClassType(site().rootClass(), null, List.of(), false);
        List<ObjectLayout> possible = machine.areas().classes().stream()
                .filter(layout -> layout.type().isA(root))
                .toList();
        if (possible.size() != 1) {
            throw machine.lost("reads the area " + site().name() + ", whose root can be of several classes");
        }
        return possible.getFirst();
    }

    private ValueNode detach() {
        ValueNode lock = given.node(1);
        AreaSite site = ownerIfLatest(lock);
        if (site != null) {
            machine.state().put(root(site), lock.inputs().getFirst());
        } else if (machine.steps().isCaught(machine.areas().exception("CX_SHM_ALREADY_DETACHED"))) {
            throw machine.lost("asks for the state of an area's handle");
        } else {
            machine.state()
                    .replaceAll((root, held) -> endsWithPackage(root) && held != ValueNode.ZERO
                            ? machine.function("detached", held.whole(), lock)
                            : held);
        }
        return ValueNode.ZERO;
    }

    /** The lock's area, if that has certainly taken no other lock and released none since. */
    private @Nullable AreaSite ownerIfLatest(ValueNode lock) {
        return lock.label() instanceof Lock(AreaSite site) && locks(site) == lock ? site : null;
    }
}

package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.dynamic.DescriptorClasses;
import dev.loadstone.abap.dynamic.TypeDescriptors;
import dev.loadstone.abap.runtime.value.Instances;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * What the runtime does with dynamic names. Such a name may stand for any data object, so it ends the analysis. The
 * description of a type never changes, so it counts as a value that is made from whatever chose the type.
 */
record DynamicCalls(Machine machine, Arguments given) {

    static final String BY_NAME = "uses a name or condition that is known only when it runs";

    boolean applies() {
        Class<?> owner = given.call().method().getDeclaringClass();
        return owner.getPackageName().equals(TypeDescriptors.class.getPackageName())
                || (owner == Instances.class && isDescriptor(given.get(0).type()));
    }

    private static boolean isDescriptor(Type type) {
        return type instanceof Reference reference
                && reference.objectClass() != null
                && reference.objectClass().isA(DescriptorClasses.ROOT);
    }

    Datum result() {
        return switch (given.owner() + "." + given.method()) {
            case "DescriptorClasses.open" -> ValueNode.ZERO;
            case "TypeDescriptors.ofData" -> typeOf(given.object(1));
            case "TypeDescriptors.appliesTo" -> machine.function("applies", given.node(1), typeOf(given.object(2)));
            case "TypeDescriptors.components",
                    "TypeDescriptors.componentType",
                    "TypeDescriptors.lineType",
                    "TypeDescriptors.referencedType",
                    "TypeDescriptors.referenceTo",
                    "TypeDescriptors.sized",
                    "TypeDescriptors.structureOf",
                    "TypeDescriptors.tableOf" -> function(1);
            case "Instances.bound" -> machine.steps().mayFail(given.node(0));
            case "Instances.attribute", "Instances.isA", "Instances.hasMethodsOf" -> function(0);
            default -> throw machine.lost(BY_NAME);
        };
    }

    private Datum function(int first) {
        ValueNode result = machine.function(machine.site(given.call()), given.nodesFrom(first));
        return Datum.spread(machine.steps().mayFail(result), given.call().type());
    }

    /** It depends on which data object is meant, but neither on its value nor on the row that it is in. */
    private ValueNode typeOf(Pointer data) {
        List<ValueNode> choices = new ArrayList<>();
        data.targets().forEach((address, target) -> {
            choices.add(target.when());
            if (address.steps().contains(Address.Vague.PIECE)) {
                choices.add(target.which());
            }
        });
        return machine.function(machine.site(given.call()), choices);
    }
}

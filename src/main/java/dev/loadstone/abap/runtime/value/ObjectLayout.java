package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.ClassType;
import java.util.List;
import java.util.stream.IntStream;

/** What the objects of one class consist of. Inherited attributes come first. */
public record ObjectLayout(ClassType type, List<InstanceAttribute> attributes) {
    /** The attribute's place, or -1. That of an interface's attribute differs between classes. */
    public int slotOf(InstanceAttribute attribute) {
        int usual = attribute.slot();
        if (usual < attributes.size() && attributes.get(usual).isNamedLike(attribute)) {
            return usual;
        }
        for (int slot = 0; slot < attributes.size(); slot++) {
            if (attributes.get(slot).isNamedLike(attribute)) {
                return slot;
            }
        }
        return -1;
    }

    /** Whether code that was compiled for one can use the objects of the other. */
    public boolean isLike(ObjectLayout other) {
        return type.equals(other.type)
                && attributes.size() == other.attributes.size()
                && IntStream.range(0, attributes.size())
                        .allMatch(slot -> attributes.get(slot).isNamedLike(other.attributes.get(slot))
                                && attributes
                                        .get(slot)
                                        .type()
                                        .equals(other.attributes.get(slot).type()));
    }
}

package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.ClassType;
import java.util.List;

/** What the objects of one class consist of. Inherited attributes come first. */
public record ObjectLayout(ClassType type, List<InstanceAttribute> attributes) {
    /** The attribute's place, or -1. That of an interface's attribute differs between classes. */
    public int slotOf(InstanceAttribute attribute) {
        int usual = attribute.slot();
        return usual < attributes.size() && attributes.get(usual).equals(attribute)
                ? usual
                : attributes.indexOf(attribute);
    }
}

package dev.loadstone.abap.dynamic;

import dev.loadstone.abap.runtime.value.ObjectLayout;
import dev.loadstone.abap.type.ClassType;
import java.util.List;

/** The layouts of the run-time type classes that have objects, as one program has compiled them. */
public record DescriptorClasses(
        ObjectLayout element, ObjectLayout structure, ObjectLayout table, ObjectLayout reference) {

    /** The superclass of them all. */
    public static final ClassType ROOT = new ClassType("CL_ABAP_TYPEDESCR", null, List.of(), false);

    public TypeDescriptors open() {
        return new TypeDescriptors(this);
    }
}

package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.data.row.Row;

/** What generated code does with references to objects. */
public final class Instances {
    private Instances() {}

    public static Cell create(ObjectLayout layout) {
        return new Instance(layout.type(), layout);
    }

    /** The row that holds the attribute. */
    public static Row attribute(Cell reference, InstanceAttribute attribute) {
        if (!(reference instanceof Instance object)) {
            throw AbapException.fatal("The reference before ->" + attribute.name() + " is initial");
        }
        return object.holderOf(attribute);
    }

    /** The reference, which a method is called on or which is raised. */
    public static Cell bound(Cell reference) {
        if (!(reference instanceof Instance)) {
            throw new AbapException(StandardExceptions.NO_REFERENCE, "The reference to the object is initial");
        }
        return reference;
    }

    public static boolean isA(Cell reference, ClassType type) {
        return reference instanceof Instance object && object.objectClass().isA(type);
    }

    /** Whether the object has the class's methods, or redefinitions of them. */
    public static boolean hasMethodsOf(Cell reference, ClassType type) {
        return reference instanceof Instance object && object.stage().isA(type);
    }

    /** While a superclass's constructor runs, the object has that class's methods and no redefinitions. */
    public static void enter(Cell reference, ClassType stage) {
        ((Instance) reference).enter(stage);
    }
}

package dev.loadstone.abap.type;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class or interface, with its place in the hierarchy. Exception classes are among them. */
public record ClassType(String name, @Nullable ClassType parent, List<ClassType> interfaces, boolean isInterface) {
    /** Every object is one. */
    public static final ClassType OBJECT = new ClassType("OBJECT", null, List.of(), true);

    public boolean isA(ClassType other) {
        return inherits(other.name) || other.name.equals(OBJECT.name);
    }

    private boolean inherits(String other) {
        if (name.equals(other) || (parent != null && parent.inherits(other))) {
            return true;
        }
        for (ClassType included : interfaces) {
            if (included.inherits(other)) {
                return true;
            }
        }
        return false;
    }

    /** Whether an object can be of both. */
    public boolean overlaps(ClassType other) {
        return isInterface || other.isInterface || isA(other) || other.isA(this);
    }

    /** The nearest class that both are. */
    public ClassType commonWith(ClassType other) {
        return other.isA(this) ? this : parent == null ? OBJECT : parent.commonWith(other);
    }

    public int depth() {
        return parent == null ? 0 : parent.depth() + 1;
    }

    @Override
    public String toString() {
        return name;
    }
}

package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;

/**
 * An attribute that each object has for itself.
 *
 * @param owner the class or interface that declares it
 * @param slot its place in the objects of that class and of its subclasses
 * @param holder has the attribute as its one component, so that its value needs no box
 * @param start a row of the holder, not to be changed, with the start value
 */
public record InstanceAttribute(String owner, String name, int slot, Structure holder, Row start) {
    public Type type() {
        return holder.typeAt(0);
    }

    /** An object in an area may come from another compilation, which has its own record of the attribute. */
    boolean isNamedLike(InstanceAttribute other) {
        return name.equals(other.name) && owner.equals(other.owner);
    }
}

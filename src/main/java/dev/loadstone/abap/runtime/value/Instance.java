package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.data.row.Row;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** An object. It is a cell only so that a reference can hold it. */
public final class Instance extends Cell {
    private static final AtomicLong MADE = new AtomicLong();

    private final long number = MADE.incrementAndGet();
    private final ClassType objectClass;
    private final ObjectLayout layout;
    private final Row[] attributes;
    private ClassType stage;
    private @Nullable AbapException raisedAs;

    /** The class differs from the layout's only for exceptions of the runtime. */
    Instance(ClassType objectClass, ObjectLayout layout) {
        super(Internal.OPAQUE);
        this.objectClass = objectClass;
        this.layout = layout;
        stage = objectClass;
        attributes = new Row[layout.attributes().size()];
        for (int slot = 0; slot < attributes.length; slot++) {
            InstanceAttribute attribute = layout.attributes().get(slot);
            attributes[slot] = Data.copyRow(attribute.start(), attribute.holder());
        }
    }

    public ClassType objectClass() {
        return objectClass;
    }

    /** The attributes themselves, by name. Of two with one name, the later is named {@code OWNER~NAME}. */
    public Map<String, Cell> attributes() {
        Map<String, Cell> named = new LinkedHashMap<>();
        for (int slot = 0; slot < attributes.length; slot++) {
            InstanceAttribute attribute = layout.attributes().get(slot);
            String name = attribute.name();
            named.put(
                    named.containsKey(name) ? attribute.owner() + "~" + name : name,
                    Cell.at(attributes[slot], 0, attribute.type()));
        }
        return named;
    }

    /** Objects sort in the order in which they were made, after the initial reference. */
    static long rankOf(Object reference) {
        return reference instanceof Instance object ? object.number : 0;
    }

    /** A new object with copies of the attributes. */
    Instance duplicate() {
        Instance copy = new Instance(objectClass, layout);
        Arrays.setAll(
                copy.attributes,
                slot -> Data.copyRow(
                        attributes[slot], layout.attributes().get(slot).holder()));
        return copy;
    }

    ObjectLayout layout() {
        return layout;
    }

    Row holderOf(InstanceAttribute attribute) {
        return attributes[layout.slotOf(attribute)];
    }

    List<Row> holders() {
        return Arrays.asList(attributes);
    }

    /** The class whose methods it has for now. */
    ClassType stage() {
        return stage;
    }

    void enter(ClassType next) {
        stage = next;
    }

    @Nullable
    AbapException raisedAs() {
        return raisedAs;
    }

    void raiseAs(AbapException exception) {
        raisedAs = exception;
        exception.carry(this);
    }

    @Override
    public Object get() {
        return this;
    }

    @Override
    public void set(Run run, Object value) {
        throw AbapException.fatal("An object cannot be overwritten");
    }
}

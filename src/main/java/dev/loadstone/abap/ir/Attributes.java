package dev.loadstone.abap.ir;

import dev.loadstone.abap.runtime.value.InstanceAttribute;
import dev.loadstone.abap.runtime.value.Instances;
import org.jspecify.annotations.Nullable;

/** Makes and recognizes the places of objects' attributes. */
public final class Attributes {
    private Attributes() {}

    public static Value of(Value reference, InstanceAttribute attribute) {
        return new Value.Component(
                new Value.Aliased(Calls.function(
                        Instances.class, "attribute", attribute.holder(), reference, Calls.object(attribute))),
                0);
    }

    /** The attribute, if the value is the row that holds one. */
    public static @Nullable InstanceAttribute heldBy(Value holder) {
        return holder instanceof Value.Aliased(Value.Call call)
                        && call.arguments().getLast() instanceof Value.Constant constant
                        && constant.value() instanceof InstanceAttribute attribute
                ? attribute
                : null;
    }

    /** The attribute that a place is, or is a part of. */
    public static @Nullable InstanceAttribute around(Value place) {
        return switch (place) {
            case Value.Component component -> around(component.base());
            case Value.Part part -> around(part.base());
            case Value.Aliased ignored -> heldBy(place);
            case Value.Var ignored -> null;
            case Value.Content ignored -> null;
            case Value.Rvalue ignored -> null;
        };
    }
}

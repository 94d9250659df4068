package dev.loadstone.abap.check;

import dev.loadstone.abap.dynamic.VisibleData;
import dev.loadstone.abap.ir.Attributes;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Instance;
import dev.loadstone.abap.runtime.value.InstanceAttribute;
import dev.loadstone.abap.runtime.value.Instances;
import dev.loadstone.abap.type.ClassType;
import org.jspecify.annotations.Nullable;

/**
 * What one statement may know of classes and scopes while it runs. It only reads the compilation, which no longer
 * changes by then.
 */
record VisibleMembers(Compilation compilation, Scope scope, ClassSymbol user) implements VisibleData.Members {

    /** An interface reference shows only the interface's attributes. */
    @Override
    public @Nullable Cell find(ClassType declared, Instance object, String name) {
        Symbol found = attribute(declared, name);
        if (found == null && (!declared.isInterface() || declared.equals(ClassType.OBJECT))) {
            found = attribute(object.objectClass(), name);
        }
        if (found == null) {
            return null;
        } else if (found.value() instanceof Value.Constant constant) {
            return Cell.of(constant.value(), constant.type()).copy();
        }
        InstanceAttribute attribute = Attributes.around(found.value());
        if (attribute == null) {
            throw AbapException.fatal(
                    "A dynamic name cannot reach the static attribute " + name + " through an object. Name its class");
        }
        return Cell.at(Instances.attribute(object, attribute), 0, attribute.type());
    }

    private @Nullable Symbol attribute(ClassType type, String name) {
        ClassSymbol owner = compilation.classes().known(type.name());
        if (owner == null) {
            return type.parent() == null ? null : attribute(type.parent(), name);
        }
        ClassMember member = owner.members().get(name);
        return member != null && member.owner().shows(member.visibility(), user) ? member.data() : null;
    }

    /** Whether a variable or {@code CLASS=>ATTRIBUTE} may exist for this statement. */
    boolean exists(String root) {
        String[] parts = root.split("=>", -1);
        if (parts.length == 1) {
            Symbol symbol = scope.data(root);
            return symbol == null ? compilation.libraries().declaresData(root) : !symbol.needsObject();
        }
        ClassSymbol owner = compilation.classes().known(parts[0]);
        if (owner == null || !owner.hasType()) {
            return SystemNames.constantsOf(parts[0]) != null
                    || compilation.libraries().names().contains(parts[0]);
        }
        Symbol attribute = attribute(owner.type(), parts[1]);
        return attribute != null && !attribute.needsObject();
    }
}

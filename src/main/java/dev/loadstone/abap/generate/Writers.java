package dev.loadstone.abap.generate;

import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.type.Type;
import java.util.List;

/** The writers of one generated class, which call each other. */
final class Writers {
    private final JavaNames names;
    private final ClassMembers methods;
    private final ClassMembers globalMembers;
    private final StatementHooks hooks;

    Writers(JavaNames names, ClassMembers methods, ClassMembers globalMembers, StatementHooks hooks) {
        this.names = names;
        this.methods = methods;
        this.globalMembers = globalMembers;
        this.hooks = hooks;
    }

    JavaNames names() {
        return names;
    }

    ClassMembers methods() {
        return methods;
    }

    /** The members of the class of global variables. */
    ClassMembers globalMembers() {
        return globalMembers;
    }

    StatementHooks hooks() {
        return hooks;
    }

    String value(Value value) {
        return new ValueWriter(this).write(value);
    }

    String steps(List<Step> steps) {
        return new StepWriter(this).block(steps);
    }

    PlaceWriter places() {
        return new PlaceWriter(this);
    }

    String call(Class<?> owner, String method, String... arguments) {
        return names.of(owner) + "." + method + "(" + String.join(", ", arguments) + ")";
    }

    String boxed(String code, Type type) {
        return switch (names.of(type)) {
            case "int" -> "(Object) Integer.valueOf(" + code + ")";
            case "long" -> "(Object) Long.valueOf(" + code + ")";
            case "double" -> "(Object) Double.valueOf(" + code + ")";
            default -> code;
        };
    }

    /** Code of type Object, or of a superclass, as the type. */
    String unboxed(String code, Type type) {
        String javaType = names.of(type);
        return switch (javaType) {
            case "int" -> "((Integer) " + code + ").intValue()";
            case "long" -> "((Long) " + code + ").longValue()";
            case "double" -> "((Double) " + code + ").doubleValue()";
            default -> "((" + javaType + ") " + code + ")";
        };
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Visibility;
import dev.loadstone.abap.type.Type;
import org.jspecify.annotations.Nullable;

/** What a name stands for in a class or interface. Only a faulty declaration is more than one of the three. */
record ClassMember(
        ClassSymbol owner,
        Visibility visibility,
        @Nullable Symbol data,
        @Nullable Type type,
        @Nullable Callable method) {

    static ClassMember of(ClassSymbol owner, Visibility visibility, Callable method) {
        return new ClassMember(owner, visibility, null, null, method);
    }

    ClassMember in(ClassSymbol otherOwner, Visibility otherVisibility) {
        return new ClassMember(otherOwner, otherVisibility, data, type, method);
    }
}

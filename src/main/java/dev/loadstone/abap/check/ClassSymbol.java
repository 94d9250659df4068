package dev.loadstone.abap.check;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A class, of which the static side is used. A transformation's global part is one too. */
record ClassSymbol(String name, Scope scope, @Nullable ClassSymbol parent, Map<String, Callable> methods) {
    @Nullable
    Callable method(String methodName) {
        Callable method = methods.get(methodName);
        return method != null || parent == null ? method : parent.method(methodName);
    }
}

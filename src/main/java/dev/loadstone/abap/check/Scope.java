package dev.loadstone.abap.check;

import dev.loadstone.abap.type.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names of data objects and of types that one text, procedure or expression declares. */
final class Scope {
    private final @Nullable Scope parent;
    private final Map<String, Symbol> data = new HashMap<>();
    private final Map<String, Type> types = new HashMap<>();
    private final Set<String> given = new HashSet<>();

    private boolean ofClass;

    Scope(@Nullable Scope parent) {
        this.parent = parent;
    }

    /** Within a class, the names that routines are given can be declared anew. */
    static Scope ofClass(Scope parent) {
        Scope scope = new Scope(parent);
        scope.ofClass = true;
        return scope;
    }

    @Nullable
    Symbol data(String name) {
        Symbol symbol = data.get(name);
        return symbol != null || parent == null ? symbol : parent.data(name);
    }

    @Nullable
    Type type(String name) {
        Type type = types.get(name);
        return type != null || parent == null ? type : parent.type(name);
    }

    @Nullable
    Scope parent() {
        return parent;
    }

    boolean declaresData(String name) {
        return data.containsKey(name);
    }

    boolean declaresType(String name) {
        return types.containsKey(name);
    }

    void put(String name, Symbol symbol) {
        data.put(name, symbol);
    }

    void putType(String name, Type type) {
        types.put(name, type);
    }

    /** Marks a name through which a routine meets the engine: declaring it again, as BW's template does, changes nothing. */
    void markGiven(String name) {
        given.add(name);
    }

    boolean isGiven(String name) {
        return given.contains(name) || (parent != null && !ofClass && parent.isGiven(name));
    }

    List<String> dataNames() {
        return Stream.concat(data.keySet().stream(), parent == null ? Stream.empty() : parent.dataNames().stream())
                .toList();
    }

    List<String> typeNames() {
        return Stream.concat(types.keySet().stream(), parent == null ? Stream.empty() : parent.typeNames().stream())
                .toList();
    }
}

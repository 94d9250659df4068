package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Procedure.Modifier;
import dev.loadstone.abap.ast.Visibility;
import dev.loadstone.abap.runtime.value.InstanceAttribute;
import dev.loadstone.abap.runtime.value.ObjectLayout;
import dev.loadstone.abap.type.ClassType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class or interface. It is known by its name before its members are. A transformation's global part is one too. */
final class ClassSymbol {
    private final Procedure.ClassDefinition definition;
    private final Map<String, ClassMember> members = new TreeMap<>();
    /** By the first declaration of each method that is redefined, or that comes from an interface. */
    private final Map<Callable, Callable> implementations = new LinkedHashMap<>();

    private final List<InstanceAttribute> attributes = new ArrayList<>();
    private final List<Runnable> waiting = new ArrayList<>();
    private @Nullable ClassType type;
    private @Nullable ClassSymbol parent;
    private @Nullable Scope scope;
    private @Nullable Callable constructor;
    private @Nullable Callable classConstructor;
    private boolean complete;

    ClassSymbol(Procedure.ClassDefinition definition) {
        this.definition = definition;
    }

    Procedure.ClassDefinition definition() {
        return definition;
    }

    String name() {
        return definition.name().text();
    }

    boolean is(Modifier modifier) {
        return definition.modifiers().contains(modifier);
    }

    boolean hasType() {
        return type != null;
    }

    /** {@link ClassRegistry#typeOf} works it out. */
    ClassType type() {
        return Objects.requireNonNull(type);
    }

    void setType(ClassType resolved) {
        type = resolved;
    }

    @Nullable
    ClassSymbol parent() {
        return parent;
    }

    /** The class and its superclasses, upward. */
    Stream<ClassSymbol> lineage() {
        return Stream.concat(Stream.of(this), parent == null ? Stream.empty() : parent.lineage());
    }

    boolean isBegun() {
        return scope != null;
    }

    boolean isComplete() {
        return complete;
    }

    /** Its data and types, within those of the text around it. */
    Scope scope() {
        return Objects.requireNonNull(scope);
    }

    void begin(Scope own, @Nullable ClassSymbol superclass) {
        scope = own;
        parent = superclass;
        if (superclass != null) {
            superclass.members.forEach((name, member) -> {
                if (member.visibility() != Visibility.PRIVATE) {
                    add(name, member);
                }
            });
            implementations.putAll(superclass.implementations);
            attributes.addAll(superclass.attributes);
        }
    }

    void finish() {
        complete = true;
        waiting.forEach(Runnable::run);
        waiting.clear();
    }

    /** A class can name its own subclass, whose library is then read before the class is complete. */
    void whenComplete(Runnable action) {
        if (complete) {
            action.run();
        } else {
            waiting.add(action);
        }
    }

    Map<String, ClassMember> members() {
        return Collections.unmodifiableMap(members);
    }

    void add(String name, ClassMember member) {
        members.put(name, member);
        Optional.ofNullable(member.data()).ifPresent(data -> scope().put(name, data));
        Optional.ofNullable(member.type()).ifPresent(declared -> scope().putType(name, declared));
    }

    /** As it was first declared. */
    @Nullable
    Callable method(String name) {
        ClassMember member = members.get(name);
        return member == null ? null : member.method();
    }

    List<String> namesOf(Function<ClassMember, @Nullable Object> kind) {
        return members.keySet().stream()
                .filter(name -> kind.apply(Objects.requireNonNull(members.get(name))) != null)
                .toList();
    }

    Callable implementationOf(Callable method) {
        return implementations.getOrDefault(method, method);
    }

    boolean implementsAnew(Callable method) {
        return implementations.containsKey(method);
    }

    void implement(Callable method, Callable implementation) {
        implementations.put(method, implementation);
    }

    /** Whether its objects have the method. */
    boolean has(Callable method) {
        return type().isA(method.context().owner().type());
    }

    List<InstanceAttribute> attributes() {
        return attributes;
    }

    ObjectLayout layout() {
        return new ObjectLayout(type(), List.copyOf(attributes));
    }

    /** Its own, or else the nearest superclass's. */
    @Nullable
    Callable constructor() {
        return constructor != null || parent == null ? constructor : parent.constructor();
    }

    void setConstructor(Callable own) {
        constructor = own;
    }

    /** Only its own. */
    @Nullable
    Callable classConstructor() {
        return classConstructor;
    }

    void setClassConstructor(Callable own) {
        classConstructor = own;
    }

    Visibility creation() {
        Visibility stated = definition.creation();
        return stated != null ? stated : parent == null ? Visibility.PUBLIC : parent.creation();
    }

    /** Whether code of the user, which may be no class at all, sees what this class declares with the visibility. */
    boolean shows(Visibility visibility, ClassSymbol user) {
        boolean befriended = definition.friends().stream()
                .anyMatch(friend -> user.type().isA(new ClassType(friend.text(), null, List.of(), false)));
        return befriended
                || switch (visibility) {
                    case PUBLIC -> true;
                    case PROTECTED -> user.type().isA(type());
                    case PRIVATE -> user.equals(this);
                };
    }

    @Override
    public String toString() {
        return name();
    }
}

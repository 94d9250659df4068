package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Procedure.Modifier;
import dev.loadstone.abap.ast.Visibility;
import dev.loadstone.abap.ir.Attributes;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.InstanceAttribute;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.model.value.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes and interfaces of a compilation, by name. */
final class ClassRegistry {
    /** More than any real hierarchy has. The tests for a class's kind walk through all of them. */
    private static final int MOST_SUPERTYPES = 100;

    private final Compilation compilation;
    private final Map<String, ClassSymbol> classes = new LinkedHashMap<>();
    /** By {@link InstanceAttribute} or {@link Variable}. */
    private final Map<Object, ClassSymbol> ownersOfReadOnly = new HashMap<>();

    private @Nullable ClassSymbol transformation;

    ClassRegistry(Compilation compilation) {
        this.compilation = compilation;
    }

    /** Its scope is the global one. It has one object, whose attributes are the global variables. */
    ClassSymbol transformation() {
        if (transformation == null) {
            transformation = new ClassSymbol(withoutMembers("ME", null));
            transformation.setType(new ClassType("ME", null, List.of(), false));
            transformation.begin(new Scope(compilation.root()), null);
            transformation.finish();
        }
        return transformation;
    }

    private static Procedure.ClassDefinition withoutMembers(String name, @Nullable ClassType parent) {
        return new Procedure.ClassDefinition(
                Position.START,
                new Identifier(Position.START, name),
                parent == null ? null : new Identifier(Position.START, parent.name()),
                Set.of(),
                null,
                List.of(),
                List.of());
    }

    /** Makes the name known. The result has another definition if the name was taken. */
    ClassSymbol announce(Procedure.ClassDefinition definition, SourceUnit part) {
        String name = definition.name().text();
        if (isOfRuntime(name) && !part.isBuiltIn()) {
            compilation.libraries().openBuiltIn(name);
        }
        return classes.computeIfAbsent(name, free -> new ClassSymbol(definition));
    }

    /** The runtime relies on these, so no library takes their place. */
    private static boolean isOfRuntime(String name) {
        return name.equals(StandardExceptions.ROOT.name()) || name.equals(StandardExceptions.MESSAGE.name());
    }

    /** Opens no library. */
    @Nullable
    ClassSymbol known(String name) {
        return classes.get(name);
    }

    List<ClassSymbol> all() {
        return List.copyOf(classes.values());
    }

    @Nullable
    ClassSymbol find(String name) {
        if (classes.containsKey(name)) {
            return classes.get(name);
        }
        ClassType standard = StandardExceptions.standard().get(name);
        if (isOfRuntime(name)) {
            compilation.libraries().openBuiltIn(name);
        } else if (standard != null) {
            addStandard(standard);
        } else {
            compilation.libraries().open(name);
        }
        return classes.get(name);
    }

    private void addStandard(ClassType type) {
        ClassSymbol parent = of(Objects.requireNonNull(type.parent()));
        ClassSymbol symbol = new ClassSymbol(withoutMembers(type.name(), type.parent()));
        symbol.setType(type);
        classes.put(type.name(), symbol);
        parent.whenComplete(() -> {
            symbol.begin(new Scope(compilation.root()), parent);
            symbol.finish();
        });
    }

    ClassSymbol of(ClassType type) {
        return Objects.requireNonNull(find(type.name()));
    }

    /** A class that need not be defined yet. */
    ClassSymbol announced(Identifier name) {
        ClassSymbol found = find(name.text());
        if (found == null) {
            throw compilation
                    .procedures()
                    .unknown(
                            name,
                            "class",
                            Stream.of(
                                            classes.keySet(),
                                            StandardExceptions.standard().keySet(),
                                            compilation.libraries().names())
                                    .flatMap(Set::stream)
                                    .toList());
        }
        return found;
    }

    /** A class whose members can be used. */
    ClassSymbol require(Identifier name) {
        ClassSymbol found = announced(name);
        if (!found.isBegun()) {
            throw compilation.procedures().isFaulty(name.text())
                    ? CheckAborted.silently()
                    : CheckAborted.fault(name.at(), name + " is used before its definition.");
        }
        return found;
    }

    /** Null if there is no such class. A standard exception needs no library for this. */
    @Nullable
    ClassType findType(Identifier name) {
        ClassType standard = name.text().equals(ClassType.OBJECT.name())
                ? ClassType.OBJECT
                : StandardExceptions.standard().get(name.text());
        if (standard != null && !classes.containsKey(name.text())) {
            return standard;
        }
        ClassSymbol found = find(name.text());
        return found == null ? null : typeOf(found, name.at());
    }

    ClassType requireType(Identifier name) {
        ClassType type = findType(name);
        return type != null ? type : typeOf(announced(name), name.at());
    }

    /** Unknown supertypes are left out; the definition reports them. */
    ClassType typeOf(ClassSymbol symbol, Position at) {
        if (!symbol.hasType()) {
            // First, because a library that is opened for a supertype may ask for this very type.
            openSupertypes(symbol, new ArrayList<>(), at);
            resolve(symbol);
        }
        return symbol.type();
    }

    private void openSupertypes(ClassSymbol symbol, List<ClassSymbol> seen, Position at) {
        seen.add(symbol);
        if (seen.size() > MOST_SUPERTYPES) {
            throw CheckAborted.fault(
                    at, "A class inherits from itself, or from over " + MOST_SUPERTYPES + " classes and interfaces.");
        }
        Stream.concat(superclassOf(symbol).stream(), interfacesOf(symbol).stream())
                .forEach(supertype -> openSupertypes(supertype, seen, at));
    }

    private ClassType resolve(ClassSymbol symbol) {
        if (!symbol.hasType()) {
            symbol.setType(new ClassType(
                    symbol.name(),
                    superclassOf(symbol).map(this::resolve).orElse(null),
                    interfacesOf(symbol).stream().map(this::resolve).toList(),
                    symbol.is(Modifier.INTERFACE)));
        }
        return symbol.type();
    }

    Optional<ClassSymbol> superclassOf(ClassSymbol symbol) {
        return Optional.ofNullable(symbol.definition().superclass()).map(name -> find(name.text()));
    }

    List<ClassSymbol> interfacesOf(ClassSymbol symbol) {
        return SyntaxTrees.all(symbol.definition().members(), Declaration.Interfaces.class).stream()
                .flatMap(included -> Stream.ofNullable(find(included.name().text())))
                .toList();
    }

    /** The member that code of the user means by the name. The kind picks its data, type or method. */
    <T> T member(
            ClassSymbol owner,
            Identifier name,
            String word,
            Function<ClassMember, @Nullable T> kind,
            ClassSymbol user) {
        // A class's private members are in the objects of its subclasses too, where only it sees them.
        boolean hidden =
                !owner.members().containsKey(name.text()) && owner.lineage().anyMatch(user::equals);
        ClassMember member = (hidden ? user : owner).members().get(name.text());
        T found = member == null ? null : kind.apply(member);
        if (member == null || found == null) {
            TypeClasses.refuseIfOfSap(owner, name);
            ExceptionChecker.refuseIfOfSap(owner, name);
            throw owner.lineage().anyMatch(each -> compilation.procedures().isFaulty(each.name()))
                    ? CheckAborted.silently()
                    : compilation.procedures().unknown(name, word, owner.namesOf(kind::apply));
        }
        if (!member.owner().shows(member.visibility(), user) && !owner.shows(Visibility.PRIVATE, user)) {
            throw CheckAborted.fault(
                    name.at(), name + " is " + Words.of(member.visibility()) + " in " + member.owner() + ".");
        }
        return found;
    }

    void markReadOnly(Symbol attribute, ClassSymbol owner) {
        Optional.ofNullable(dataObjectOf(attribute.value())).ifPresent(data -> ownersOfReadOnly.put(data, owner));
    }

    void requireWritable(Value place, ClassSymbol user, Position at) {
        ClassSymbol owner = ownersOfReadOnly.get(dataObjectOf(place));
        if (owner != null && !owner.shows(Visibility.PROTECTED, user)) {
            throw CheckAborted.fault(at, "This attribute is READ-ONLY outside " + owner + ".");
        }
    }

    private static @Nullable Object dataObjectOf(Value place) {
        InstanceAttribute attribute = Attributes.around(place);
        return attribute != null ? attribute : TargetChecker.rootOf(place);
    }
}

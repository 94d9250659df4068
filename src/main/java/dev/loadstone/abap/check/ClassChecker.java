package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Procedure.Modifier;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.Visibility;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.InstanceAttribute;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the definition of one class or interface, and gives it its members. */
final class ClassChecker {
    static final String CONSTRUCTOR = "CONSTRUCTOR";
    static final String CLASS_CONSTRUCTOR = "CLASS_CONSTRUCTOR";

    private final CheckContext context;
    private final ClassSymbol symbol;
    private Visibility section = Visibility.PUBLIC;

    /** The context is that within the class. */
    ClassChecker(CheckContext context) {
        this.context = context;
        symbol = context.owner();
    }

    static void define(CheckContext outer, Procedure.ClassDefinition definition) {
        ClassRegistry classes = outer.compilation().classes();
        ClassSymbol symbol = classes.announce(definition, outer.part());
        if (!symbol.definition().equals(definition) || symbol.isBegun()) {
            if (outer.part().origin() == SourceUnit.Origin.LIBRARY) {
                return;
            }
            throw CheckAborted.fault(definition.name().at(), symbol + " is already defined.");
        }
        try {
            classes.typeOf(symbol, definition.name().at());
        } catch (CheckAborted endless) {
            outer.compilation().procedures().noteFaulty(symbol.name());
            throw endless;
        }
        Runnable members = () -> defineMembers(outer, symbol);
        for (ClassSymbol supertype : Stream.concat(
                        classes.superclassOf(symbol).stream(), classes.interfacesOf(symbol).stream())
                .toList()) {
            Runnable rest = members;
            members = () -> supertype.whenComplete(rest);
        }
        members.run();
    }

    private static void defineMembers(CheckContext outer, ClassSymbol symbol) {
        Identifier superclass = symbol.definition().superclass();
        Optional<ClassSymbol> parent = superclass == null
                ? Optional.empty()
                : outer.attempt(() -> Optional.of(superclass(outer, superclass)), Optional.empty());
        if (superclass != null && parent.isEmpty()) {
            outer.compilation().procedures().noteFaulty(symbol.name());
        }
        symbol.begin(Scope.ofClass(outer.declarationScope()), parent.orElse(null));
        CheckContext inner = new CheckContext(
                outer.compilation(), outer.part(), outer.subprogram(), symbol.scope(), Variable.Lifetime.WORKER);
        inner.enter(null, symbol);
        ClassChecker checker = new ClassChecker(inner);
        for (Statement member : symbol.definition().members()) {
            try {
                checker.add(member);
            } catch (CheckAborted rejected) {
                inner.report(rejected);
                outer.compilation().procedures().noteFaulty(symbol.name());
            }
        }
        if (symbol.is(Modifier.SHARED) && !symbol.is(Modifier.ABSTRACT)) {
            // An area may hold objects that other code has created.
            outer.compilation()
                    .dispatch()
                    .noteCreation(symbol, outer, symbol.definition().at());
        }
        symbol.finish();
    }

    private static ClassSymbol superclass(CheckContext outer, Identifier name) {
        ClassSymbol parent = outer.compilation().classes().require(name);
        if (parent.is(Modifier.FINAL) || parent.is(Modifier.INTERFACE)) {
            throw CheckAborted.fault(name.at(), "No class can inherit from " + parent + ".");
        }
        return parent;
    }

    private void add(Statement member) {
        switch (member) {
            case Declaration.Section next ->
                section = Visibility.valueOf(next.name().text());
            case Declaration.Interfaces included -> include(included.name());
            case Declaration.Alias alias -> {
                requireFree(alias.name());
                ClassMember original = classes().member(symbol, alias.member(), "member", found -> found, symbol);
                symbol.add(alias.name().text(), original.in(symbol, section));
            }
            case Declaration.Data data -> addData(data);
            case Declaration declaration -> addStatic(member, List.of(declaration.name()));
            case Statement.Faulty faulty -> addStatic(member, faulty.declared());
            case Procedure.MethodDefinition method -> addMethod(method);
            case Procedure ignored -> throw noMember(member);
            case Statement.Executable ignored -> throw noMember(member);
        }
    }

    private static CheckAborted noMember(Statement statement) {
        return CheckAborted.fault(statement.at(), "Expected a declaration, since this is a class's definition.");
    }

    private void requireFree(Identifier name) {
        if (symbol.members().containsKey(name.text())) {
            throw CheckAborted.fault(name.at(), name + " is already defined.");
        }
    }

    private void addStatic(Statement statement, List<Identifier> names) {
        context.block(List.of(statement));
        Scope scope = symbol.scope();
        for (Identifier declared : names) {
            String name = declared.text();
            symbol.add(
                    name,
                    new ClassMember(
                            symbol,
                            section,
                            scope.declaresData(name) ? scope.data(name) : null,
                            scope.declaresType(name) ? scope.type(name) : null,
                            symbol.method(name)));
        }
    }

    private void addData(Declaration.Data data) {
        String name = data.name().text();
        if (data.kind() == Declaration.Kind.DATA) {
            addAttribute(data);
        } else {
            addStatic(data, List.of(data.name()));
        }
        Symbol added = symbol.scope().data(name);
        if (data.readOnly() && added != null) {
            classes().markReadOnly(added, symbol);
        }
    }

    private void addAttribute(Declaration.Data data) {
        requireFree(data.name());
        if (data.headerLine()) {
            throw CheckAborted.fault(data.at(), "An attribute cannot have a header line.");
        }
        if (data.value() instanceof Expression.Component field && NameChecker.isNamed(field.base(), "SY")) {
            throw CheckAborted.refused(
                    field.at(), "A system field as an attribute's VALUE is not supported: set it in the constructor.");
        }
        Type type = context.types().complete(data.type());
        Structure holder = DeclarationChecker.holderOf(type);
        Symbol declared = context.attempt(
                () -> {
                    InstanceAttribute attribute = new InstanceAttribute(
                            symbol.name(),
                            data.name().text(),
                            symbol.attributes().size(),
                            holder,
                            new DeclarationChecker(context).startRow(holder, data.type(), data.value()));
                    symbol.attributes().add(attribute);
                    return Symbol.of(attribute);
                },
                Symbol.of(Operands.unknown()));
        symbol.add(data.name().text(), new ClassMember(symbol, section, declared, null, null));
    }

    void addMethod(Procedure.MethodDefinition method) {
        String name = method.name().text();
        if (method.modifiers().contains(Modifier.REDEFINITION)) {
            redefine(method);
        } else if (name.equals(CONSTRUCTOR) && context.isInClass()) {
            symbol.setConstructor(declare(method, null));
        } else if (name.equals(CLASS_CONSTRUCTOR)) {
            symbol.setClassConstructor(declare(method, null));
        } else {
            requireFree(method.name());
            symbol.add(name, ClassMember.of(symbol, section, declare(method, null)));
        }
    }

    private void redefine(Procedure.MethodDefinition method) {
        Callable first = classes().member(symbol, method.name(), "method", ClassMember::method, symbol);
        Callable inherited = symbol.implementationOf(first);
        if (inherited.context().owner().equals(symbol) || !first.hasObject() || inherited.is(Modifier.FINAL)) {
            throw CheckAborted.fault(
                    method.name().at(), "Only an inherited instance method that is not FINAL can be redefined.");
        }
        symbol.implement(first, declare(method, first));
    }

    /** Each member M of the interface I becomes the member I~M, and each method needs an implementation. */
    private void include(Identifier name) {
        ClassSymbol included = classes().require(name);
        if (!included.is(Modifier.INTERFACE)) {
            throw CheckAborted.fault(name.at(), "Expected an interface, but " + included + " is a class.");
        }
        included.attributes().stream()
                .filter(attribute -> !symbol.attributes().contains(attribute))
                .forEach(symbol.attributes()::add);
        included.members().forEach((own, member) -> {
            String qualified = own.contains("~") ? own : included.name() + "~" + own;
            Symbol data = member.data();
            if (data != null
                    && TargetChecker.rootOf(data.value()) != null
                    && data.value().type() != Generic.UNKNOWN) {
                throw CheckAborted.unsupported(name.at(), "Implementing an interface with CLASS-DATA");
            }
            if (!symbol.members().containsKey(qualified)) {
                symbol.add(qualified, implemented(new Identifier(name.at(), qualified), member));
            }
        });
    }

    private ClassMember implemented(Identifier name, ClassMember member) {
        Callable first = member.method();
        if (first == null || symbol.is(Modifier.INTERFACE)) {
            return member;
        }
        if (!symbol.implementsAnew(first)) {
            Set<Modifier> modifiers = first.hasObject() ? Set.of() : Set.of(Modifier.STATIC);
            symbol.implement(
                    first,
                    declare(new Procedure.MethodDefinition(name.at(), name, modifiers, first.signature()), first));
        }
        return first.hasObject() ? member : ClassMember.of(symbol, Visibility.PUBLIC, symbol.implementationOf(first));
    }

    private Callable declare(Procedure.MethodDefinition method, @Nullable Callable first) {
        Callable callable = context.compilation().procedures().method(symbol, method, first, context.part());
        if (first != null && first.is(Modifier.IGNORE)) {
            callable.implementByDefault(List.of());
        } else if (first != null && first.is(Modifier.FAIL)) {
            Identifier exception = new Identifier(method.at(), "CX_SY_DYN_CALL_ILLEGAL_METHOD");
            callable.implementByDefault(List.of(new FlowStatement.RaiseNew(method.at(), exception, null, List.of())));
        }
        return callable;
    }

    private ClassRegistry classes() {
        return context.compilation().classes();
    }
}

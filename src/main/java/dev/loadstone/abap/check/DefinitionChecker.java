package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ir.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the definitions and implementations of classes and methods. */
record DefinitionChecker(CheckContext context) {

    /** Takes a definition in its place among the statements. Only a routine's own METHOD frame gives steps. */
    List<Step> define(Procedure procedure) {
        switch (procedure) {
            case Procedure.ClassDefinition definition -> ClassChecker.define(context, definition);
            case Procedure.ClassImplementation implementation -> {
                ClassSymbol owner = context.compilation().classes().announced(implementation.name());
                owner.whenComplete(() -> implementAll(owner, implementation.members()));
            }
            case Procedure.MethodDefinition method -> new ClassChecker(context).addMethod(method);
            case Procedure.Method method -> {
                if (declaredIn(context.owner(), method.name().text()) == null
                        && context.part().origin() != SourceUnit.Origin.LIBRARY) {
                    return context.block(method.body());
                }
                implement(context.owner(), method);
            }
            // Procedures.announce has taken these.
            case Procedure.Form ignored -> {}
            case Procedure.FunctionModule ignored -> {}
        }
        return List.of();
    }

    private void implementAll(ClassSymbol owner, List<Statement> members) {
        for (Statement member : members) {
            if (member instanceof Procedure.Method method) {
                context.attempt(() -> implement(owner, method), false);
            } else if (member instanceof Statement.Faulty broken) {
                broken.declared().forEach(name -> procedures().noteFaulty(name.text()));
            }
        }
    }

    /** The method that this very class is to implement under the name. */
    private static @Nullable Callable declaredIn(ClassSymbol owner, String name) {
        Callable method = switch (name) {
            case ClassChecker.CLASS_CONSTRUCTOR -> owner.classConstructor();
            case ClassChecker.CONSTRUCTOR -> owner.constructor() != null ? owner.constructor() : owner.method(name);
            default -> owner.method(name);
        };
        Callable own = method == null ? null : owner.implementationOf(method);
        return own != null && own.context().owner().equals(owner) ? own : null;
    }

    private boolean implement(ClassSymbol owner, Procedure.Method method) {
        Identifier name = method.name();
        Callable callable = declaredIn(owner, name.text());
        if (callable == null && owner.method(name.text()) != null) {
            throw CheckAborted.fault(name.at(), name + " is inherited. Declare it with REDEFINITION.");
        } else if (callable == null) {
            throw procedures().isFaulty(owner.name())
                    ? CheckAborted.silently()
                    : procedures().unknown(name, "method", owner.namesOf(ClassMember::method));
        } else if (callable.isImplemented() && !callable.hasDefaultBody()) {
            throw CheckAborted.fault(name.at(), name + " is already implemented.");
        }
        callable.implement(method.body(), context.part());
        if (callable.equals(owner.classConstructor())) {
            procedures().use(callable);
        }
        ClassSymbol parent = owner.parent();
        if (callable.isConstructor() && parent != null && parent.constructor() != null && !callsSuper(method)) {
            throw CheckAborted.fault(name.at(), "The constructor must call super->constructor( ).");
        }
        return true;
    }

    private static boolean callsSuper(Procedure.Method constructor) {
        return SyntaxTrees.all(constructor, Expression.Attribute.class).stream()
                .anyMatch(member -> NameChecker.isNamed(member.base(), "SUPER")
                        && member.name().text().equals(ClassChecker.CONSTRUCTOR));
    }

    private Procedures procedures() {
        return context.compilation().procedures();
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.type.ExceptionClass;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** Checks the definitions and implementations of classes and methods. */
record DefinitionChecker(CheckContext context) {

    /** Takes a definition in its place among the statements. Only a routine's own METHOD frame gives steps. */
    List<Step> define(Procedure procedure) {
        switch (procedure) {
            case Procedure.ClassDefinition definition -> defineClass(definition);
            case Procedure.ClassImplementation implementation -> {
                ClassSymbol owner = procedures().requireClass(implementation.name());
                for (Statement member : implementation.members()) {
                    if (member instanceof Procedure.Method method) {
                        context.attempt(() -> implement(owner, method), false);
                    } else if (member instanceof Statement.Faulty broken) {
                        broken.declared().forEach(name -> procedures().noteFaulty(name.text()));
                    }
                }
            }
            case Procedure.MethodDefinition method -> procedures().addMethod(context.owner(), method, context.part());
            case Procedure.Method method -> {
                if (context.owner().method(method.name().text()) == null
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

    private boolean implement(ClassSymbol owner, Procedure.Method method) {
        Callable callable = owner.methods().get(method.name().text());
        if (callable == null) {
            throw procedures().unknown(method.name(), "method", owner.methods().keySet());
        }
        if (callable.isImplemented()) {
            throw CheckAborted.fault(method.name().at(), method.name() + " is already implemented.");
        }
        callable.implement(method.body(), context.part());
        if (ClassConstructors.isConstructor(method.name().text())) {
            procedures().use(callable);
        }
        return true;
    }

    private void defineClass(Procedure.ClassDefinition definition) {
        String name = definition.name().text();
        Identifier superclass = definition.superclass();
        ExceptionClass inherited = superclass == null ? null : procedures().exception(superclass.text());
        if (inherited != null) {
            procedures().addException(new ExceptionClass(name, inherited));
        }
        ClassSymbol parent = superclass == null || inherited != null
                ? null
                : context.attempt(
                                () -> Optional.of(procedures().requireClass(superclass)), Optional.<ClassSymbol>empty())
                        .orElse(null);
        ClassSymbol symbol = new ClassSymbol(
                name, new Scope(parent == null ? context.declarationScope() : parent.scope()), parent, new TreeMap<>());
        if (!procedures().addClass(symbol) && context.part().origin() != SourceUnit.Origin.LIBRARY) {
            throw CheckAborted.fault(definition.name().at(), name + " is already defined.");
        }
        CheckContext inner = new CheckContext(
                context.compilation(), context.part(), context.subprogram(), symbol.scope(), Variable.Lifetime.WORKER);
        inner.enter(null, symbol);
        inner.block(definition.members());
    }

    private Procedures procedures() {
        return context.compilation().procedures();
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Instances;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.definition.LibraryDefinition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the calls that name their procedure or class at run time. */
record DynamicCallChecker(CheckContext context) {

    private static final Procedure.Signature NO_PARAMETERS = new Procedure.Signature(List.of(), List.of(), null);

    List<Step> check(CallStatement.ByName statement) {
        List<Step> steps = new ArrayList<>();
        List<Step> call = switch (statement) {
            case CallStatement.CallNamedFunction function -> function(function, steps);
            case CallStatement.PerformNamed perform -> perform(perform, steps);
            case CallStatement.CreateNamedObject create -> create(create, null, steps);
            case CallStatement.CallNamedMethod method -> method(method, steps);
        };
        return Step.concat(steps, call);
    }

    /** A fault in an actual parameter is the statement's, and no misfit of a candidate. */
    private List<Argument> checked(List<Argument> arguments) {
        arguments.forEach(argument -> context.values().read(argument.value()));
        return arguments;
    }

    private Value name(Identifier name, List<Step> steps) {
        return context.hold(context.values().name(name), steps);
    }

    private List<Step> function(CallStatement.CallNamedFunction call, List<Step> steps) {
        Value name = context.hold(context.values().string(call.name()), steps);
        Function<String, List<Step>> written = function -> new CallChecker(context)
                .check(new CallStatement.CallFunction(
                        call.at(), new Identifier(call.name().at(), function), call.arguments()));
        String known = TextOperands.constant(name);
        if (known != null) {
            return written.apply(known);
        }
        CallChoice choice = new CallChoice(name, checked(call.arguments()));
        context.compilation()
                .procedures()
                .allFunctions()
                .forEach((function, signature) -> choice.offer(function, signature, () -> written.apply(function)));
        return choice.orElse(CallChoice.missing(StandardExceptions.NO_FUNCTION, "function module", name));
    }

    /** A program is a library. Without one, as with the blank sy-repid, the FORM may be anywhere. */
    private List<Step> perform(CallStatement.PerformNamed perform, List<Step> steps) {
        Procedures procedures = context.compilation().procedures();
        Value name = name(perform.form(), steps);
        Value program = perform.program() == null ? Calls.string("") : name(perform.program(), steps);
        Map<String, Procedure.Signature> all = procedures.allForms();
        checked(perform.arguments());
        String known = TextOperands.constant(program);
        List<Step.Branch> programs = new ArrayList<>();
        if (known == null || known.isEmpty()) {
            List<Step> anywhere = oneOf(all, name, perform, form -> procedures.requireForm(form, context.part()));
            if (known != null) {
                return anywhere;
            }
            programs.add(new Step.Branch(0, CallChoice.is(program, ""), anywhere));
        }
        for (LibraryDefinition library : context.compilation().model().all(LibraryDefinition.class)) {
            if (!library.include()
                    && (known == null || known.equals(library.name().id()))) {
                programs.add(new Step.Branch(
                        0,
                        CallChoice.is(program, library.name().id()),
                        oneOf(
                                procedures.formsIn(library),
                                name,
                                perform,
                                form -> procedures.requireForm(form, library))));
            }
        }
        List<Step> noProgram =
                perform.ifFound() ? List.of() : CallChoice.missing(StandardExceptions.NO_PROGRAM, "library", program);
        return programs.isEmpty() ? noProgram : List.of(new Step.If(programs, noProgram));
    }

    private List<Step> oneOf(
            Map<String, Procedure.Signature> forms,
            Value name,
            CallStatement.PerformNamed perform,
            Function<Identifier, Callable> callee) {
        CallChoice choice = new CallChoice(name, perform.arguments());
        forms.forEach((form, signature) -> choice.offer(
                form,
                signature,
                () -> new ArgumentChecker(context, callee.apply(new Identifier(perform.at(), form)), perform.at())
                        .byPosition(perform.arguments())));
        return choice.orElse(
                perform.ifFound() ? List.of() : CallChoice.missing(StandardExceptions.NO_FORM, "FORM", name));
    }

    /** The function gives the step that puts the new object into the area. */
    List<Step> createInArea(CallStatement.CreateNamedObject create, Function<Value, Step> enter) {
        List<Step> steps = new ArrayList<>();
        List<Step> call = create(create, enter, steps);
        return Step.concat(steps, call);
    }

    private List<Step> create(
            CallStatement.CreateNamedObject create, @Nullable Function<Value, Step> enter, List<Step> steps) {
        Type type = context.targets().place(create.reference()).type();
        ClassType wanted = classOf(type, create.reference().at());
        Value name = name(create.objectClass(), steps);
        CallChoice choice = new CallChoice(name, checked(create.arguments()));
        ClassCandidates candidates = new ClassCandidates(context);
        for (String candidate : candidates.nameable()) {
            if (!candidates.isA(candidate, wanted)) {
                choice.reject(candidate, StandardExceptions.MOVE_CAST, candidate + " is no " + wanted);
            } else if (choice.mayMean(candidate)) {
                offerCreation(choice, new Identifier(create.at(), candidate), create, enter);
            }
        }
        return choice.orElse(CallChoice.missing(StandardExceptions.CREATE_OBJECT, "class", name));
    }

    private void offerCreation(
            CallChoice choice,
            Identifier name,
            CallStatement.CreateNamedObject create,
            @Nullable Function<Value, Step> enter) {
        ClassSymbol created = context.compilation().classes().require(name);
        if (created.is(Procedure.Modifier.ABSTRACT)
                || created.is(Procedure.Modifier.INTERFACE)
                || (enter != null && !created.is(Procedure.Modifier.SHARED))
                || !created.shows(created.creation(), context.owner())) {
            choice.reject(name.text(), StandardExceptions.CREATE_OBJECT, name + " cannot be created here");
            return;
        }
        Callable constructor = created.constructor();
        choice.offer(
                name.text(),
                constructor == null ? NO_PARAMETERS : constructor.signature(),
                () -> new ObjectChecker(context)
                        .create(
                                new CallStatement.CreateObject(
                                        create.at(), create.reference(), name, create.arguments()),
                                object -> enter == null ? List.of() : List.of(enter.apply(object))));
    }

    private static ClassType classOf(Type reference, Position at) {
        if (reference instanceof Reference type && type.objectClass() != null) {
            return type.objectClass();
        } else if (reference == Generic.ANY) {
            return ClassType.OBJECT;
        }
        throw CheckAborted.expected(at, "a reference to an object", reference);
    }

    private List<Step> method(CallStatement.CallNamedMethod call, List<Step> steps) {
        checked(call.arguments());
        Value name = name(call.method().name(), steps);
        Identifier owner = call.method().owner();
        Expression base = call.method().reference();
        if (owner != null) {
            return ofClass(call, owner, name, steps);
        }
        Value reference = base == null || NameChecker.isNamed(base, "ME")
                ? context.self()
                : context.values().read(base);
        return reference == null
                ? methodsOf(context.owner(), null, name, call, method -> true).orElse(noMethod(name))
                : ofObject(call, reference, name, steps);
    }

    private List<Step> ofClass(CallStatement.CallNamedMethod call, Identifier owner, Value name, List<Step> steps) {
        if (!owner.isDynamic()) {
            return methodsOf(context.compilation().classes().require(owner), null, name, call, method -> true)
                    .orElse(noMethod(name));
        }
        Value className = name(owner, steps);
        String known = TextOperands.constant(name);
        ClassCandidates candidates = new ClassCandidates(context);
        CallChoice choice = new CallChoice(className, List.of());
        for (String candidate : candidates.nameable()) {
            if (known != null && !candidates.mayHave(candidate, known)) {
                choice.reject(candidate, StandardExceptions.NO_METHOD, candidate + " has no method " + known);
            } else if (choice.mayMean(candidate)) {
                ClassSymbol symbol = context.compilation().classes().require(new Identifier(owner.at(), candidate));
                boolean isClass = !symbol.is(Procedure.Modifier.INTERFACE);
                List<Step> chosen =
                        methodsOf(symbol, null, name, call, method -> isClass).orElse(noMethod(name));
                choice.offer(candidate, NO_PARAMETERS, () -> chosen);
            }
        }
        return choice.orElse(CallChoice.missing(StandardExceptions.NO_CLASS, "class", className));
    }

    /** The reference's own class is searched first, and then the object's, unless the reference is an interface's. */
    private List<Step> ofObject(CallStatement.CallNamedMethod call, Value reference, Value name, List<Step> steps) {
        ClassType declared = classOf(reference.type(), call.at());
        Value typed = Operands.convert(reference, Reference.to(declared));
        Value object = context.hold(Calls.function(Instances.class, "bound", typed.type(), typed), steps);
        ClassSymbol own = declared.equals(ClassType.OBJECT)
                ? null
                : context.compilation().classes().require(new Identifier(call.at(), declared.name()));
        List<Step> rest = noMethod(name);
        for (ClassSymbol subclass : own != null && declared.isInterface()
                ? List.<ClassSymbol>of()
                : subclassesOf(declared, TextOperands.constant(name), call.at())) {
            Value cast = Operands.convert(object, Reference.to(subclass.type()));
            List<Step> chosen = methodsOf(
                            subclass, cast, name, call, method -> own == null || own.method(method) == null)
                    .orElse(noMethod(name));
            Value isOne =
                    Calls.function(Instances.class, "isA", Internal.BOOLEAN, object, Calls.object(subclass.type()));
            rest = List.of(Step.when(isOne, chosen, rest));
        }
        return own == null
                ? rest
                : methodsOf(own, object, name, call, method -> true).orElse(rest);
    }

    /** Superclasses come before their subclasses. */
    private List<ClassSymbol> subclassesOf(ClassType declared, @Nullable String method, Position at) {
        ClassCandidates candidates = new ClassCandidates(context);
        Stream<String> names = candidates.names().stream()
                .filter(name -> !name.equals(declared.name()) && candidates.isA(name, declared))
                .filter(name -> method == null || candidates.mayHave(name, method));
        return candidates.require(names, at).stream()
                .filter(subclass -> !subclass.is(Procedure.Modifier.INTERFACE))
                .sorted(Comparator.comparingInt(subclass -> subclass.type().depth()))
                .toList();
    }

    private CallChoice methodsOf(
            ClassSymbol owner,
            @Nullable Value object,
            Value name,
            CallStatement.CallNamedMethod call,
            Predicate<String> wanted) {
        CallChoice choice = new CallChoice(name, call.arguments());
        owner.members().forEach((own, member) -> {
            Callable method = member.method();
            if (method != null
                    && wanted.test(own)
                    && (object != null || !method.hasObject())
                    && member.owner().shows(member.visibility(), context.owner())) {
                choice.offer(
                        own,
                        method.signature(),
                        () -> new MethodCallChecker(context)
                                .invoke(method, object, new Identifier(call.at(), own), call.arguments())
                                .steps());
            }
        });
        return choice;
    }

    private static List<Step> noMethod(Value name) {
        return CallChoice.missing(StandardExceptions.NO_METHOD, "visible method", name);
    }
}

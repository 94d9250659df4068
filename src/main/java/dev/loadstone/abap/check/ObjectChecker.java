package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure.Modifier;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Instances;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks what creates objects, and what asks for their class. */
record ObjectChecker(CheckContext context) {

    /** The class of a reference, before one of its members. */
    ClassSymbol classOf(Value reference, Identifier member) {
        ClassType type = typeOf(reference, member.at());
        if (type.equals(ClassType.OBJECT)) {
            throw CheckAborted.fault(member.at(), "A REF TO object has no members. Cast it to its class first.");
        }
        return classes().require(new Identifier(member.at(), type.name()));
    }

    /** For {@code TYPE reference->name}; null if that is no type of a class. */
    @Nullable
    Type typeNamedBy(Expression name) {
        if (!(name instanceof Expression.Attribute member && member.base() instanceof Expression.Variable named)) {
            return null;
        }
        Symbol base = context.names().find(named.name());
        if (base == null || !(base.value().type() instanceof Reference reference) || reference.objectClass() == null) {
            return null;
        }
        ClassSymbol owner = classOf(base.value(), member.name());
        return owner.namesOf(ClassMember::type).contains(member.name().text())
                ? classes().member(owner, member.name(), "type", ClassMember::type, context.owner())
                : null;
    }

    private static ClassType typeOf(Value reference, Position at) {
        if (reference.type() instanceof Reference(Type ignored, ClassType type) && type != null) {
            return type;
        }
        throw CheckAborted.expected(at, "a reference to an object", reference.type());
    }

    List<Step> create(CallStatement.CreateObject create) {
        return create(create, object -> List.of());
    }

    /** The reference has the object before the constructor runs, and loses it if that fails. */
    List<Step> create(CallStatement.CreateObject create, Function<Value, List<Step>> beforeConstructor) {
        List<Step> steps = new ArrayList<>();
        Value reference = context.repeatable(context.targets().place(create.reference()), steps);
        Identifier named = create.objectClass();
        ClassSymbol created = classes()
                .require(
                        named != null
                                ? named
                                : new Identifier(
                                        create.at(),
                                        typeOf(reference, create.at()).name()));
        Value object = allocate(created, create.at(), steps);
        steps.addAll(beforeConstructor.apply(object));
        steps.add(Operands.assign(reference, object, create.at()));
        ArgumentChecker.Invocation construction = construct(created, object, created, create.arguments(), create.at());
        List<Step> forget = List.of(Operands.clear(reference));
        steps.add(new Step.Try(construction.steps(), List.of(), forget));
        steps.add(Step.when(construction.raised(), forget, List.of()));
        return steps;
    }

    /** NEW. */
    Value created(ClassType type, List<Argument> arguments, Position at) {
        ClassSymbol created = classes().require(new Identifier(at, type.name()));
        List<Step> steps = new ArrayList<>();
        Value object = allocate(created, at, steps);
        steps.addAll(construct(created, object, created, arguments, at).steps());
        return new Value.Computed(steps, object);
    }

    private Value allocate(ClassSymbol created, Position at, List<Step> steps) {
        if (created.is(Modifier.ABSTRACT) || created.is(Modifier.INTERFACE)) {
            throw CheckAborted.fault(
                    at, created + " is abstract, so only its subclasses or implementations have objects.");
        }
        if (!created.shows(created.creation(), context.owner())) {
            throw CheckAborted.fault(
                    at, created + " is CREATE " + created.creation() + ", so it cannot be created here.");
        }
        context.compilation().dispatch().noteCreation(created, context, at);
        return context.hold(
                Calls.function(Instances.class, "create", Reference.to(created.type()), Calls.object(created.layout())),
                steps);
    }

    /** Runs the constructor of a class, if there is one. Then the object has the methods of the next class. */
    ArgumentChecker.Invocation construct(
            @Nullable ClassSymbol owner, Value object, ClassSymbol next, List<Argument> arguments, Position at) {
        Callable constructor = owner == null ? null : owner.constructor();
        if (constructor == null) {
            List<Step> steps = new ArrayList<>();
            if (TableParameters.of(context, arguments, List.of(), steps) == null
                    && arguments.stream()
                            .anyMatch(argument -> argument.direction() != Argument.Direction.EXCEPTIONS
                                    && argument.direction() != Argument.Direction.EXCEPTION_TABLE)) {
                throw context.compilation().procedures().isFaulty(next.name())
                        ? CheckAborted.silently()
                        : CheckAborted.fault(at, "There is no constructor that could take these parameters.");
            }
            return new ArgumentChecker.Invocation(Step.concat(steps, List.of(context.setSubrc(0))), null, Calls.FALSE);
        }
        context.compilation().procedures().requireImplemented(constructor, context, at);
        ArgumentChecker.Invocation call =
                new ArgumentChecker(context, constructor, at).on(object).byName(arguments);
        return new ArgumentChecker.Invocation(
                Step.concat(call.steps(), List.of(enter(object, next))), null, call.raised());
    }

    static Step enter(Value object, ClassSymbol stage) {
        return Calls.run(Instances.class, "enter", object, Calls.object(stage.type()));
    }

    /** An initial reference counts as what its type says. */
    Value isInstance(Value reference, Identifier objectClass) {
        ClassType wanted = classes().requireType(objectClass);
        Value typed = reference.type() == Generic.ANY
                ? Operands.convert(reference, Reference.to(ClassType.OBJECT))
                : reference;
        Value test = Calls.function(Instances.class, "isA", Internal.BOOLEAN, typed, Calls.object(wanted));
        return typeOf(typed, objectClass.at()).isA(wanted) ? new Value.Or(test, Calls.TRUE) : test;
    }

    List<Step> choose(FlowStatement.TypeCase choice) {
        List<Step> steps = new ArrayList<>();
        Value reference =
                context.hold(context.attempt(() -> context.values().read(choice.value()), Operands.unknown()), steps);
        List<Step.Branch> branches = new ArrayList<>();
        for (FlowStatement.WhenType when : choice.branches()) {
            Value test = context.attempt(() -> isInstance(reference, when.objectClass()), Calls.FALSE);
            List<Step> cast = context.attempt(() -> cast(reference, when), List.of());
            new StatementChecker(context).declareLeftOver(when);
            branches.add(new Step.Branch(0, test, Step.concat(cast, context.block(when.body()))));
        }
        steps.add(new Step.If(branches, context.block(choice.otherwise())));
        return steps;
    }

    private List<Step> cast(Value reference, FlowStatement.WhenType when) {
        Expression into = when.into();
        if (into == null) {
            return List.of();
        }
        Reference type = Reference.to(classes().requireType(when.objectClass()));
        return List.of(context.targets().move(into, Operands.convert(reference, type, into.at())));
    }

    private ClassRegistry classes() {
        return context.compilation().classes();
    }
}

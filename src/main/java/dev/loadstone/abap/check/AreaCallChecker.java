package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Procedure.Modifier;
import dev.loadstone.abap.ir.Attributes;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.area.AreaSession;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Checks AREA HANDLE, and the functions by which the built-in area classes reach the {@link AreaSession}. */
record AreaCallChecker(CheckContext context) {

    static final String PREFIX = "SHM_";

    /** The arguments go by their position. */
    Value call(String function, List<Argument> arguments) {
        List<Value> given = arguments.stream()
                .map(argument -> context.values().read(argument.value()))
                .toList();
        return switch (function.substring(PREFIX.length())) {
            case "READ" -> onArea("read", rootType(), given);
            case "LOCK_FOR_READ" -> onArea("lockForRead", Scalar.INT, given);
            case "LOCK_FOR_WRITE" -> onArea("lockForWrite", Scalar.INT, given);
            case "LOCK_FOR_UPDATE" -> onArea("lockForUpdate", Scalar.INT, given);
            case "FREE" -> onArea("free", Scalar.INT, given);
            case "FREE_ALL" -> onArea("freeAll", Scalar.INT, given);
            case "DETACH_AREA" -> onArea("detachArea", Scalar.INT, given);
            case "INSTANCES" -> onArea("instances", AreaSession.NAMES, given);
            case "BUILD" -> onArea("build", Internal.VOID, given);
            case "DRAFT_ROOT" -> onSession("draftRoot", rootType(), given);
            case "HANDLE_OF" ->
                onSession("handleOf", Reference.to(context.owner().type()), given);
            case "ORDINARY_HANDLE" ->
                onSession("ordinaryHandle", Reference.to(context.owner().type()), given);
            case "SET_ROOT" -> onSession("setRoot", Internal.VOID, given);
            case "DETACH" -> onSession("detach", Internal.VOID, given);
            case "COMMIT" -> onSession("commit", Internal.VOID, given);
            case "ROLLBACK" -> onSession("rollback", Internal.VOID, given);
            case "LOCK_KIND" -> onSession("lockKind", Scalar.INT, given);
            case "DETACH_ALL" -> onSession("detachAll", Scalar.INT, given);
            case "INSTANCE_TO_BUILD" -> onSession("instanceToBuild", Scalar.character(80), given);
            default -> throw new IllegalArgumentException(function);
        };
    }

    List<Step> create(CallStatement.CreateInArea create) {
        List<Step> steps = new ArrayList<>();
        Value handle = context.values().read(create.handle());
        if (handle.type() == Generic.UNKNOWN) {
            return context.block(List.of(create.creation()));
        }
        ClassSymbol area = context.compilation().classes().require(new Identifier(create.at(), "CL_ABAP_MEMORY_AREA"));
        if (!(handle.type() instanceof Reference(Type ignored, ClassType type)
                && type != null
                && type.isA(area.type()))) {
            throw CheckAborted.expected(create.handle().at(), "the handle of an area", handle.type());
        }
        Value lock = context.hold(Attributes.of(handle, area.attributes().getFirst()), steps);
        Function<Value, Step> enter =
                created -> new Step.Evaluate(onSession("enter", Internal.VOID, List.of(lock, created)));
        if (create.creation() instanceof CallStatement.CreateObject object) {
            steps.addAll(new ObjectChecker(context).create(object, created -> List.of(enter.apply(created))));
            requireEnabled(object, context.values().read(create.reference()));
        } else if (create.creation() instanceof CallStatement.CreateNamedObject named) {
            steps.addAll(new DynamicCallChecker(context).createInArea(named, enter));
        } else {
            steps.addAll(new DataChecker(context).check((DataStatement) create.creation()));
            Value created = context.values().read(create.reference());
            steps.add(enter.apply(
                    created.type() instanceof Generic ? Calls.method(created, "get", Reference.TO_DATA) : created));
        }
        return steps;
    }

    private void requireEnabled(CallStatement.CreateObject create, Value reference) {
        Identifier named = create.objectClass();
        if (named == null && reference.type() instanceof Reference(Type ignored, ClassType type) && type != null) {
            named = new Identifier(create.at(), type.name());
        }
        ClassSymbol created =
                named == null ? null : context.compilation().classes().find(named.text());
        if (created != null && !created.is(Modifier.SHARED)) {
            throw CheckAborted.fault(
                    create.at(), created + " is not SHARED MEMORY ENABLED, so an area cannot hold its objects.");
        }
    }

    private Type rootType() {
        return context.owner().attributes().getLast().type();
    }

    private Value onArea(String method, Type result, List<Value> given) {
        Value site = Calls.object(context.compilation().areas().siteOf(context.owner()));
        return onSession(
                method, result, Stream.concat(Stream.of(site), given.stream()).toList());
    }

    private Value onSession(String method, Type result, List<Value> given) {
        return Calls.method(context.compilation().program().areas(), method, result, given.toArray(Value[]::new));
    }
}

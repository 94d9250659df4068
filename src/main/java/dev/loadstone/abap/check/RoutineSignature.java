package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Data;
import dev.loadstone.abap.runtime.value.Exchange;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The names that one routine is given, and the steps before and after it. */
final class RoutineSignature {

    private final CheckContext context;
    private final Scope shared;
    private final Scope given;
    private final List<Step> prologue = new ArrayList<>();
    private final List<Step> epilogue = new ArrayList<>();
    private final List<Consumer<List<Step>>> onceChecked = new ArrayList<>();

    /** The routine's procedures see the shared scope. Given names go into the scope above its own, unless that is shared. */
    RoutineSignature(
            Compilation compilation, SourceUnit part, Scope shared, Scope own, Variable.Lifetime dataLifetime) {
        Subprogram subprogram =
                compilation.program().add(new Subprogram(part.where().toString(), part.whereInLoad()));
        this.shared = shared;
        context = new CheckContext(compilation, part, subprogram, own, dataLifetime);
        given = Objects.requireNonNull(own.parent());
        if (!shared.declaresData("MONITOR_REC") && context.scope().data("MONITOR") != null) {
            offer("MONITOR_REC", Exchange.MONITOR_ROW, Variable.Form.VALUE);
        }
    }

    /** For a routine that sees nothing of a transformation. */
    static RoutineSignature alone(Compilation compilation, SourceUnit part) {
        Scope shared = new Scope(compilation.root());
        new SharedNames(compilation).declareForRequest(shared);
        return new RoutineSignature(compilation, part, shared, new Scope(new Scope(shared)), Variable.Lifetime.CALL);
    }

    /** A name that the routine may declare for itself instead, here or in a global part. */
    void offer(String name, Type type, Variable.Form form) {
        if (!shared.declaresData(name)) {
            given.put(name, Symbol.of(context.newVariable(name, type, context.dataLifetime(), form)));
        }
    }

    void offer(String name, Symbol symbol) {
        given.put(name, symbol);
    }

    /** Offers the number of rows that the table has when the routine begins. */
    void offerCount(String name, Value table) {
        if (!shared.declaresData(name)) {
            Value.Var count = new Value.Var(context.subprogram().declare(name, Scalar.INT, Variable.Form.VALUE));
            given.put(name, Symbol.of(count));
            prologue.add(new Step.Assign(count, Calls.method(table, "size", Scalar.INT)));
        }
    }

    Value.Var give(String name, Type type) {
        Value.Var variable = new Value.Var(context.subprogram().declare(name, type, Variable.Form.VALUE));
        put(name, Symbol.of(variable));
        return variable;
    }

    void giveConstant(String name, Value value) {
        put(name, Symbol.of(value));
    }

    void giveType(String name, Type type) {
        given.putType(name, type);
    }

    void giveWithHeader(String name, Value table) {
        put(name, withHeader(name, table));
    }

    Symbol withHeader(String name, Value table) {
        Type row = TableOperands.typeOf(table).row();
        return new Symbol(table, new Value.Var(context.subprogram().declare(name, row, Variable.Form.VALUE)));
    }

    /** The table and its header line as an untyped TABLES parameter sees them. */
    Symbol asGeneric(String name, Symbol typed) {
        return new Symbol(
                pointTo(name, TableType.standard(Generic.ANY), typed.value()),
                pointTo(name, Generic.ANY, typed.workArea()));
    }

    private Value pointTo(String name, Type type, Value object) {
        Value.Var pointer = new Value.Var(context.subprogram().declare(name, type, Variable.Form.POINTER));
        prologue.add(Pointers.bind(pointer, object, Position.START));
        return pointer;
    }

    /** A variable that has the value when the routine begins. */
    Value filled(String name, Value value) {
        Value.Var variable = new Value.Var(context.subprogram().declare(name, value.type(), Variable.Form.VALUE));
        prologue.add(new Step.Assign(variable, value));
        return variable;
    }

    Value monitor() {
        return Objects.requireNonNull(shared.data("MONITOR")).value();
    }

    void put(String name, Symbol symbol) {
        given.put(name, symbol);
        given.markGiven(name);
    }

    Value givenPackage(String name, Structure row) {
        return givenPackage(name, row, "givenAs");
    }

    /** A package to be changed in place, whose rows have only the fields, and no RECORD. */
    Value unnumberedPackage(String name, List<Field> fields) {
        Value table = givenPackage(name, Structure.of(fields), "givenUnnumbered");
        finishWith(Calls.run(Calls.EXCHANGE, "giveBackNumbered", table, Calls.object(Structure.ofPackage(fields))));
        return table;
    }

    private Value givenPackage(String name, Structure row, String method) {
        TableType type = TableType.standard(row);
        Value.Var table = new Value.Var(context.subprogram().declare(name, type, Variable.Form.POINTER));
        put(name, Symbol.of(table));
        prologue.add(new Step.Bind(table, Calls.method(Calls.EXCHANGE, method, type, Calls.object(type))));
        return table;
    }

    /** The row itself or, if the routine could change it, a copy: other rules must see it as it was. */
    void giveSourceRow(Value source, List<String> names) {
        Value.Var row = new Value.Var(context.subprogram().declare(names.get(0), source.type(), Variable.Form.POINTER));
        names.forEach(name -> put(name, Symbol.of(row)));
        onceChecked.add(body -> prologue.add(new Step.Bind(
                row,
                mayChange(body, row)
                        ? Calls.function(Data.class, "copyRow", source.type(), source, Calls.object(source.type()))
                        : source)));
    }

    private static boolean mayChange(List<Step> body, Value.Var row) {
        return TargetChecker.placesChangedBy(body)
                .anyMatch(place -> row.variable().equals(TargetChecker.rootOf(place)));
    }

    void returnPackage(Value table) {
        finishWith(Calls.run(Calls.EXCHANGE, "giveBack", table));
    }

    void abortFlag() {
        Value text = Calls.string("The routine set ABORT, which ends the request with CX_RSROUT_ABORT");
        Value exception = Calls.function(
                AbapException.class,
                "create",
                new Internal(AbapException.class),
                Calls.object(StandardExceptions.ABORT),
                text);
        finishWith(Step.when(new Value.Not(Operands.isInitial(give("ABORT", Scalar.INT))), new Step.Raise(exception)));
    }

    void failUnlessInitial(String name) {
        Value code = give(name, Scalar.INT);
        Value text = ValueChecker.joined(
                List.of(Calls.string("The routine set " + name + " to "), TemplateChecker.plain(code, Position.START)),
                Calls.string(""));
        finishWith(Step.when(new Value.Not(Operands.isInitial(code)), ExceptionChecker.fatal(text)));
    }

    void finishWith(Step step) {
        epilogue.add(step);
    }

    /** The text of a routine, with or without the frame of BW's template. */
    Subprogram check(String code) {
        return check(statementsOf(code));
    }

    List<Statement> statementsOf(String code) {
        List<Statement> statements = context.compilation().parse(context.part(), code);
        return context.attempt(() -> BwFrames.ofOneRoutine(statements), List.of());
    }

    Subprogram check(List<Statement> statements) {
        context.compilation().procedures().announce(statements, context.part(), shared);
        return check(routine -> routine.block(statements));
    }

    Subprogram check(Function<CheckContext, List<Step>> checker) {
        List<Step> body = context.attempt(() -> checker.apply(context), List.of());
        onceChecked.forEach(action -> action.accept(body));
        context.subprogram()
                .define(Stream.concat(prologue.stream(), body.stream()).toList(), epilogue);
        return context.subprogram();
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.SystemFields;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the checker is: in which text, subprogram, scope and loops. It also hands out the checkers of each topic. */
final class CheckContext {
    private static final int MOST_STATEMENTS = 5000;

    private final Compilation compilation;
    private SourceUnit part;
    private final Subprogram subprogram;
    private final Variable.Lifetime dataLifetime;
    private final Scope declarations;
    private final Deque<LoopChecker.OpenLoop> tableLoops = new ArrayDeque<>();
    private final Map<Variable, Value> groups = new HashMap<>();
    private @Nullable Callable callable;
    private @Nullable ClassSymbol owner;
    private Scope scope;
    private final Jumps jumps = new Jumps(this);
    private int faultyDepth;
    private int statements;

    /** DATA goes into the scope, with the lifetime. */
    CheckContext(
            Compilation compilation,
            SourceUnit part,
            Subprogram subprogram,
            Scope scope,
            Variable.Lifetime dataLifetime) {
        this.compilation = compilation;
        this.part = part;
        this.subprogram = subprogram;
        this.scope = scope;
        this.declarations = scope;
        this.dataLifetime = dataLifetime;
    }

    Compilation compilation() {
        return compilation;
    }

    SourceUnit part() {
        return part;
    }

    void moveTo(SourceUnit other) {
        part = other;
        subprogram.moveTo(other.whereInLoad());
    }

    Subprogram subprogram() {
        return subprogram;
    }

    Scope scope() {
        return scope;
    }

    Scope declarationScope() {
        return declarations;
    }

    Variable.Lifetime dataLifetime() {
        return dataLifetime;
    }

    /** The procedure whose body this is. */
    @Nullable
    Callable callable() {
        return callable;
    }

    /** The class whose methods can be called by their bare names. */
    ClassSymbol owner() {
        return owner == null ? compilation.classes().transformation() : owner;
    }

    /** In an instance method, the reference to its object. */
    @Nullable
    Value self() {
        return callable != null && callable.hasObject() ? new Value.Var(callable.self()) : null;
    }

    boolean isInClass() {
        return owner != null;
    }

    void enter(@Nullable Callable procedure, @Nullable ClassSymbol ownerClass) {
        callable = procedure;
        owner = ownerClass;
    }

    /** Runs a check; if it is rejected, the problem is noted and the fallback taken. */
    <T> T attempt(Supplier<T> check, T fallback) {
        try {
            return check.get();
        } catch (CheckAborted rejected) {
            report(rejected);
            return fallback;
        }
    }

    void report(CheckAborted rejected) {
        CodeProblem problem = rejected.problem();
        if (problem != null) {
            compilation.report(part, problem);
        }
    }

    <T> T inNewScope(Supplier<T> check) {
        Scope outer = scope;
        scope = new Scope(outer);
        try {
            return check.get();
        } finally {
            scope = outer;
        }
    }

    /** Checks the body of a loop that EXIT and CONTINUE then belong to. */
    List<Step> loopBody(List<Statement> body) {
        return jumps.inLoop(() -> block(body));
    }

    Jumps jumps() {
        return jumps;
    }

    /** Checks a block whose head could not be read, and so may be any kind of loop. */
    List<Step> faultyBody(List<Statement> body) {
        faultyDepth++;
        try {
            return loopBody(body);
        } finally {
            faultyDepth--;
        }
    }

    boolean isInFaultyBlock() {
        return faultyDepth > 0;
    }

    /** Counts a statement that does something. */
    void countStatement(Position at) {
        if (++statements == MOST_STATEMENTS + 1) {
            report(CheckAborted.refused(
                    at,
                    "A routine or procedure may have at most " + MOST_STATEMENTS
                            + " statements; move some into FORMs or methods."));
        }
    }

    boolean isInLoop() {
        return jumps.isInLoop();
    }

    /** The LOOP statements around the current one, innermost first. */
    Deque<LoopChecker.OpenLoop> tableLoops() {
        return tableLoops;
    }

    /** The {@link Groups} behind each variable that LOOP AT GROUP may name. */
    Map<Variable, Value> groups() {
        return groups;
    }

    Variable newVariable(String name, Type type, Variable.Lifetime lifetime, Variable.Form form) {
        return lifetime == Variable.Lifetime.CALL
                ? subprogram.declare(name, type, form)
                : compilation.program().declare(name, type, lifetime, form);
    }

    Value.Var temporary(Type type) {
        return new Value.Var(subprogram.declare("", type, Variable.Form.VALUE));
    }

    Value.Var pointer(Type type) {
        return new Value.Var(subprogram.declare("", type, Variable.Form.POINTER));
    }

    /** The value as it is now, for use in later steps. A structure, table or cell is not copied. */
    Value hold(Value value, List<Step> steps) {
        if (value instanceof Value.Constant) {
            return value;
        }
        boolean object = value.type().isComposite() || value.type() instanceof Generic;
        Value.Var held = object ? pointer(value.type()) : temporary(value.type());
        steps.add(object ? new Step.Bind(held, value) : new Step.Assign(held, value));
        return held;
    }

    /** The value or place in a form that can be evaluated more than once. */
    Value repeatable(Value value, List<Step> steps) {
        if (IrTrees.isSimple(value)) {
            return value;
        }
        if (!value.isPlace()) {
            return hold(value, steps);
        }
        Value.Var pointer = pointer(value.type());
        steps.add(new Step.Bind(pointer, value));
        return pointer;
    }

    /** A new data object with the type's initial value. */
    Value.Var fresh(Type type, List<Step> steps) {
        Value.Var made = type.isComposite()
                ? new Value.Var(subprogram.declare("", type, Variable.Form.NEW_OBJECT))
                : temporary(type);
        steps.add(
                type.isComposite()
                        ? new Step.Bind(made, Operands.initial(type))
                        : new Step.Assign(made, Operands.initial(type)));
        return made;
    }

    Value sy(String field) {
        return new Value.Component(new Value.Var(compilation.program().sy()), SystemFields.TYPE.slotOf(field));
    }

    Step setSubrc(int value) {
        return new Step.Assign(sy("SUBRC"), Calls.integer(value));
    }

    List<Step> block(List<Statement> statements) {
        return new StatementChecker(this).block(statements);
    }

    ValueChecker values() {
        return new ValueChecker(this);
    }

    NameChecker names() {
        return new NameChecker(this);
    }

    TargetChecker targets() {
        return new TargetChecker(this);
    }

    TypeChecker types() {
        return new TypeChecker(this);
    }

    Value condition(Condition condition) {
        return new ConditionChecker(this, null).check(condition);
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Procedure.Modifier;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A FORM, function module or method. Its signature is resolved when first needed, since a call may come before it. */
final class Callable {
    private final Subprogram subprogram;
    private final Procedure.Signature signature;
    private final CheckContext context;
    private final Set<Procedure.Section> readOnlySections;
    private Set<Modifier> modifiers = Set.of();
    /** The method whose parameters this one takes over. */
    private @Nullable Callable first;

    private @Nullable Variable self;
    private @Nullable Variable exactly;
    private @Nullable List<Formal> formals;
    private @Nullable List<Statement> body;
    private boolean hasDefaultBody;
    private boolean called;
    private final Map<String, Variable> handled = new HashMap<>();

    /** {@code supplied} is a hidden parameter that is not 0 if the call names this one. */
    record Formal(
            Procedure.Parameter declared,
            Variable variable,
            Variable supplied,
            @Nullable Value defaultValue,
            @Nullable Variable header) {
        String name() {
            return declared.name().text();
        }

        Procedure.Section section() {
            return declared.section();
        }
    }

    /** The context is that of its body. */
    Callable(Procedure.Signature signature, CheckContext context, Set<Procedure.Section> readOnlySections) {
        this.subprogram = context.subprogram();
        this.signature = signature;
        this.context = context;
        this.readOnlySections = readOnlySections;
    }

    /** Makes it a method of its context's class, as declared there or first in a superclass or interface. */
    void belongToClass(Set<Modifier> stated, @Nullable Callable firstDeclared) {
        modifiers = stated;
        first = firstDeclared;
        if (!stated.contains(Modifier.STATIC)) {
            self = subprogram.declare("ME", Reference.to(context.owner().type()), Variable.Form.VALUE);
            exactly = subprogram.declare("", Scalar.INT, Variable.Form.VALUE);
            context.scope().put("ME", Symbol.of(self));
        }
    }

    boolean is(Modifier modifier) {
        return modifiers.contains(modifier);
    }

    boolean hasObject() {
        return self != null;
    }

    boolean isConstructor() {
        return equals(context.owner().constructor());
    }

    /** The hidden parameter with the object of an instance method. */
    Variable self() {
        return Objects.requireNonNull(self);
    }

    /** A hidden parameter that is not 0 if the call means this implementation, and no redefinition. */
    Variable exactly() {
        return Objects.requireNonNull(exactly);
    }

    Procedure.Signature signature() {
        return signature;
    }

    Subprogram subprogram() {
        return subprogram;
    }

    CheckContext context() {
        return context;
    }

    boolean isMethod() {
        return context.isInClass();
    }

    List<String> exceptions() {
        return signature.exceptions().stream().map(Identifier::text).toList();
    }

    /** A hidden parameter that is not 0 if the call gives the exception a number. */
    Variable handled(String exception) {
        return handled.computeIfAbsent(exception, unused -> subprogram.declare("", Scalar.INT, Variable.Form.VALUE));
    }

    @Nullable
    Identifier preferred() {
        return signature.preferred();
    }

    void implement(List<Statement> statements) {
        body = statements;
        hasDefaultBody = false;
    }

    /** For an optional method of an interface, unless the class implements it. */
    void implementByDefault(List<Statement> statements) {
        body = statements;
        hasDefaultBody = true;
    }

    boolean hasDefaultBody() {
        return hasDefaultBody;
    }

    /** A method of the global part has its lines in the text that implements it. */
    void implement(List<Statement> statements, SourceUnit part) {
        implement(statements);
        context.moveTo(part);
    }

    boolean isImplemented() {
        return body != null;
    }

    /** Returns whether this is the first call. */
    boolean markCalled() {
        boolean first = !called;
        called = true;
        return first;
    }

    List<Formal> formals() {
        if (formals == null) {
            formals = new ArrayList<>();
            formals.addAll(signature.parameters().stream().map(this::declare).toList());
        }
        return formals;
    }

    @Nullable
    Formal formal(String name) {
        return formals().stream()
                .filter(formal -> formal.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    private Formal declare(Procedure.Parameter parameter) {
        TypeSpec spec = parameter.type();
        // Types and defaults mean what they meant where they were written.
        Formal inherited = first == null ? null : first.formal(parameter.name().text());
        Type type = inherited != null
                ? inherited.variable().type()
                : spec == null ? Generic.ANY : context.types().typing(spec);
        boolean tables = parameter.section() == Procedure.Section.TABLES;
        if (tables && !(type instanceof TableType)) {
            type = TableType.standard(type);
        }
        boolean generic = type instanceof Generic || (type instanceof TableType table && table.isGeneric());
        boolean readOnly = readOnlySections.contains(parameter.section()) && !parameter.byValue();
        // An elementary parameter that cannot be changed is passed as a copy, which is faster; see SharedInputs.
        boolean pointer = generic
                || tables
                || !(parameter.byValue()
                        || parameter.section() == Procedure.Section.RETURNING
                        || (readOnly && !type.isComposite()));
        String name = parameter.name().text();
        Variable variable = subprogram.declare(name, type, pointer ? Variable.Form.POINTER : Variable.Form.VALUE);
        Variable header = tables && type instanceof TableType table
                ? subprogram.declare(name, table.row(), Variable.Form.POINTER)
                : null;
        context.scope().put(name, new Symbol(new Value.Var(variable), header == null ? null : new Value.Var(header)));
        if (readOnly) {
            context.compilation().protect(variable);
        }
        Expression given = parameter.defaultValue();
        Value defaultValue = inherited != null
                ? inherited.defaultValue()
                : given == null ? null : context.attempt(() -> defaultOf(given), Operands.unknown());
        return new Formal(
                parameter, variable, subprogram.declare("", Scalar.INT, Variable.Form.VALUE), defaultValue, header);
    }

    private Value defaultOf(Expression given) {
        Value value = context.values().read(given);
        Variable root = TargetChecker.rootOf(value);
        if (value.type() == Generic.UNKNOWN) {
            throw CheckAborted.silently();
        }
        if (!(value instanceof Value.Constant) && (root == null || root.lifetime() == Variable.Lifetime.CALL)) {
            throw CheckAborted.fault(given.at(), "Expected a literal, a constant or a global variable after DEFAULT.");
        }
        return value;
    }

    void checkBody() {
        List<Step> steps = new ArrayList<>();
        for (Formal formal : formals()) {
            Variable header = formal.header();
            if (header != null) {
                // The caller's table has none.
                Value table = new Value.Var(formal.variable());
                Value line = TableOperands.rowIn(table, Calls.method(table, "newLine", TableOperands.lineType(table)));
                steps.add(Step.when(
                        new Value.Not(new Value.IsAssigned(header)), new Step.Bind(new Value.Var(header), line)));
            }
        }
        if (isConstructor()) {
            steps.add(ObjectChecker.enter(new Value.Var(self()), context.owner()));
        }
        steps.addAll(context.block(Objects.requireNonNullElse(body, List.of())));
        subprogram.define(steps, List.of());
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.RowTarget;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the places that statements write to, and the field symbols that they assign. */
record TargetChecker(CheckContext context) {
    Value place(Expression expression) {
        if (expression instanceof Expression.InlineData) {
            throw CheckAborted.fault(expression.at(), "An inline declaration is not possible here.");
        }
        return writable(context.values().read(expression), expression.at());
    }

    /** An inline declaration gets the type. */
    Value place(Expression expression, Type inlineType) {
        if (!(expression instanceof Expression.InlineData inline)) {
            return place(expression);
        }
        Identifier name = new Identifier(inline.at(), inline.name());
        return new DeclarationChecker(context).variable(name, declarable(inlineType, inline.at()), Variable.Form.VALUE);
    }

    /** The type that a variable gets from a value. */
    static Type declarable(Type type, Position at) {
        return switch (type) {
            case Scalar scalar -> scalar.is(Scalar.Kind.EXACT) ? Scalar.packed(15, 0) : scalar;
            case TableType table
            when table.isGeneric() && table.row() != Generic.UNKNOWN ->
                throw CheckAborted.expected(at, "a complete type for the declaration", type);
            case Generic generic ->
                switch (generic) {
                    case UNKNOWN -> generic;
                    case NUMERIC, DECFLOAT, P -> Scalar.DECFLOAT34;
                    case X, XSEQUENCE -> Scalar.XSTRING;
                    case ANY, SIMPLE, CLIKE, CSEQUENCE, C, N -> Scalar.STRING;
                };
            case Structure ignored -> type;
            case TableType ignored -> type;
            case Reference ignored -> type;
            case Internal ignored -> type;
        };
    }

    /** A table's body that is changed. */
    Value table(Expression expression) {
        Symbol symbol = isDatabaseTable(expression) ? null : context.names().symbol(expression);
        if (symbol == null) {
            throw CheckAborted.refused(
                    expression.at(), "Writing to the database is not supported: a routine only reads the stores.");
        }
        return NameChecker.asTable(writable(symbol.value(), expression.at()), expression.at());
    }

    private boolean isDatabaseTable(Expression expression) {
        if (!(expression instanceof Expression.Variable variable)) {
            return false;
        }
        Symbol symbol = context.names().find(variable.name());
        return (symbol == null || symbol.value().type() instanceof Structure)
                && (variable.name().startsWith("/BI")
                        || context.compilation()
                                .dictionary()
                                .tables()
                                .find(variable.name())
                                .isPresent());
    }

    Value writable(Value value, Position at) {
        if (value instanceof Value.Part part && part.type().isString()) {
            throw CheckAborted.fault(at, "A part of a string cannot be changed; use REPLACE SECTION.");
        }
        if (!value.isPlace() && value.type() != Generic.UNKNOWN) {
            throw CheckAborted.fault(
                    at, "Expected a variable that can be changed, found a constant or a calculated value.");
        }
        if (context.tableLoops().stream().anyMatch(loop -> loop.protects(value))) {
            throw CheckAborted.fault(at, "The key of a sorted or hashed table cannot be changed.");
        }
        context.compilation().classes().requireWritable(value, context.owner(), at);
        Variable root = rootOf(value);
        if (root != null && (context.compilation().isProtected(root) || value.equals(context.self()))) {
            throw CheckAborted.fault(at, root + " cannot be changed here.");
        }
        return value;
    }

    /** The variable that a place is, or is a part of. */
    static @Nullable Variable rootOf(Value place) {
        return switch (place) {
            case Value.Component component -> rootOf(component.base());
            case Value.Part part -> rootOf(part.base());
            case Value.Var var -> var.variable();
            case Value.Aliased ignored -> null;
            case Value.Content ignored -> null;
            case Value.Rvalue ignored -> null;
        };
    }

    /** What the steps write to, or point at so that it could be written to. */
    static Stream<Value> placesChangedBy(List<Step> body) {
        Stream<Value> written = IrTrees.all(body, Step.Assign.class).stream().map(Step.Assign::target);
        Stream<Value> pointedAt =
                IrTrees.all(body, Step.Bind.class).stream().flatMap(bind -> Stream.ofNullable(bind.object()));
        Stream<Value> addressed = IrTrees.all(body, Value.CellOf.class).stream()
                .filter(cell ->
                        cell.type() instanceof Reference || cell.value().type().isComposite())
                .map(Value.CellOf::value);
        return Stream.of(written, pointedAt, addressed).flatMap(places -> places);
    }

    Step move(Expression target, Value value) {
        return Operands.assign(place(target, value.type()), value, target.at());
    }

    /** An inline declaration gets the type. */
    Value.Var fieldSymbol(Expression expression, Type inlineType) {
        if (expression instanceof Expression.InlineFieldSymbol inline) {
            Identifier name = new Identifier(inline.at(), inline.name());
            return new DeclarationChecker(context).variable(name, inlineType, Variable.Form.POINTER);
        }
        if (expression instanceof Expression.Variable variable
                && variable.name().startsWith("<")
                && context.names().symbol(expression).value() instanceof Value.Var var
                && var.variable().isPointer()) {
            return var;
        }
        throw CheckAborted.fault(expression.at(), "Expected a field symbol.");
    }

    /** The step that gives a row to INTO, ASSIGNING or REFERENCE INTO, with the place or field symbol that takes it. */
    record Taken(@Nullable Value target, List<Step> steps) {}

    Taken take(RowTarget target, Value row) {
        return switch (target) {
            case RowTarget.Into into -> {
                Value place = place(into.target(), row.type());
                yield new Taken(
                        place, List.of(Operands.assign(place, row, into.target().at())));
            }
            case RowTarget.Assigning assigning -> {
                Value.Var pointer = fieldSymbol(assigning.fieldSymbol(), row.type());
                yield new Taken(
                        pointer,
                        List.of(Pointers.bind(
                                pointer, row, assigning.fieldSymbol().at())));
            }
            case RowTarget.ReferenceInto into -> {
                Value reference = new Value.CellOf(row, Reference.to(row.type()));
                Value place = place(into.target(), reference.type());
                yield new Taken(
                        place,
                        List.of(Operands.assign(place, reference, into.target().at())));
            }
            case RowTarget.Nowhere ignored -> new Taken(null, List.of());
        };
    }

    /** Without a target, the table's header line takes the row. */
    Taken take(@Nullable RowTarget target, Expression table, Value row) {
        if (target != null) {
            return take(target, row);
        }
        Value header = context.names().header(table);
        return new Taken(header, List.of(Operands.assign(header, row, table.at())));
    }
}

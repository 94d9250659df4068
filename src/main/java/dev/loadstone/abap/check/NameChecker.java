package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.type.Fragment;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resolves the expressions that name a data object, or a part of one. */
record NameChecker(CheckContext context) {
    @Nullable
    Symbol find(String name) {
        Symbol symbol = context.scope().data(name);
        Scope library = symbol == null ? context.compilation().libraries().open(name) : null;
        Value self = context.self();
        return library != null ? library.data(name) : symbol == null || self == null ? symbol : symbol.in(self);
    }

    /** Any expression; only a name can have a header line. */
    Symbol symbol(Expression expression) {
        return expression instanceof Expression.Name name
                ? named(name)
                : Symbol.of(context.values().read(expression));
    }

    private Symbol named(Expression.Name name) {
        Symbol symbol = declared(name);
        if (symbol.needsObject()) {
            throw CheckAborted.fault(
                    name.at(),
                    "This is an instance attribute. Use it through an object, or declare it with CLASS-DATA.");
        }
        return symbol;
    }

    /** As {@link #symbol}, but an instance attribute needs no object. */
    Symbol forItsType(Expression expression) {
        return expression instanceof Expression.Name name ? declared(name) : symbol(expression);
    }

    private Symbol declared(Expression.Name name) {
        return switch (name) {
            case Expression.Variable variable -> {
                Symbol symbol = find(variable.name());
                if (symbol == null && SystemMethodChecker.isRequest(variable.name())) {
                    yield Symbol.of(new SystemMethodChecker(context).requestObject(variable.at()));
                } else if (symbol == null && variable.name().equals("ME") && !context.isInClass()) {
                    throw CheckAborted.unsupported(variable.at(), "ME as a reference to the global part");
                } else if (symbol == null) {
                    String kind = variable.name().startsWith("<") ? "field symbol" : "name";
                    throw CheckAborted.unknown(
                            variable.at(),
                            kind,
                            variable.name(),
                            context.scope().dataNames());
                }
                yield symbol;
            }
            case Expression.StaticAttribute attribute -> attribute(attribute.owner(), attribute.name());
            case Expression.Attribute attribute
            when isNamed(attribute.base(), "ME") && context.self() == null ->
                memberOf(context.owner().scope(), attribute.name());
            case Expression.Attribute attribute -> through(attribute.base(), attribute.name());
        };
    }

    /** An attribute of an object, or a component of the structure that a data reference points to. */
    private Symbol through(Expression base, Identifier name) {
        Value reference = context.values().read(base);
        return reference.type() instanceof Reference type && type.objectClass() != null
                ? attributeOf(new ObjectChecker(context).classOf(reference, name), name)
                        .in(reference)
                : Symbol.of(Operands.component(dereference(reference, base), name));
    }

    private Symbol attributeOf(ClassSymbol owner, Identifier name) {
        return context.compilation().classes().member(owner, name, "attribute", ClassMember::data, context.owner());
    }

    static boolean isNamed(Expression expression, String name) {
        return expression instanceof Expression.Variable variable
                && variable.name().equals(name);
    }

    private Symbol attribute(Identifier owner, Identifier name) {
        Map<String, Value> constants = SystemNames.constantsOf(owner.text());
        if (constants == null) {
            return attributeOf(context.compilation().classes().require(owner), name);
        }
        Value constant = constants.get(name.text());
        if (constant == null) {
            throw CheckAborted.unknown(name.at(), "attribute", name.text(), constants.keySet());
        }
        return Symbol.of(constant);
    }

    private static Symbol memberOf(Scope scope, Identifier name) {
        Symbol symbol = scope.data(name.text());
        if (symbol == null) {
            throw CheckAborted.unknown(name.at(), "attribute", name.text(), scope.dataNames());
        }
        return symbol;
    }

    /** A table's body. */
    Value table(Expression expression) {
        return asTable(symbol(expression).value(), expression.at());
    }

    static Value asTable(Value value, Position at) {
        if (value.type() instanceof TableType) {
            return value;
        }
        if (value.type() == Generic.UNKNOWN) {
            return new Value.Content(value, TableType.standard(Generic.UNKNOWN));
        }
        if (value.type() == Generic.ANY) {
            return Operands.typed(value, TableType.ANY);
        }
        throw CheckAborted.expected(at, "an internal table", value.type());
    }

    /** The header line, for a statement that names no work area. */
    Value header(Expression table) {
        Symbol symbol = symbol(table);
        Value header = symbol.header();
        if (header != null) {
            return header;
        }
        if (TableOperands.typeOf(asTable(symbol.value(), table.at())).row() == Generic.UNKNOWN) {
            return Operands.unknown();
        }
        throw CheckAborted.fault(table.at(), "The table has no header line, so the statement must name a work area.");
    }

    Value resolve(Expression.Designator expression) {
        return switch (expression) {
            case Expression.Name name -> named(name).workArea();
            case Expression.Component component -> {
                if (isTextSymbol(component)) {
                    throw CheckAborted.unsupported(component.at(), "The text symbol TEXT-" + component.name());
                }
                yield component(component);
            }
            case Expression.Dereference dereference ->
                dereference(context.values().read(dereference.base()), dereference.base());
            case Expression.TableBody body -> table(body.base());
            case Expression.TableLine line -> new SearchChecker(context).tableExpression(line);
            case Expression.Substring substring -> substring(substring);
        };
    }

    /** In {@code whole-group-name}, the group may be one of INCLUDE ... AS, whose components are the whole's own. */
    private Value component(Expression.Component component) {
        if (!(component.base() instanceof Expression.Component outer) || isNamed(outer.base(), "TEXT")) {
            return Operands.component(context.values().read(component.base()), component.name());
        }
        Value whole = context.values().read(outer.base());
        Structure.Group group = whole.type() instanceof Structure structure
                ? structure.groups().get(outer.name().text())
                : null;
        if (group == null) {
            return Operands.component(Operands.component(whole, outer.name()), component.name());
        }
        int slot = group.included().slotOf(component.name().text());
        if (slot < 0) {
            throw CheckAborted.unknown(
                    component.name().at(),
                    "component",
                    component.name().text(),
                    group.included().names());
        }
        return Operands.component(whole, group.firstSlot() + slot);
    }

    private static Value dereference(Value reference, Expression expression) {
        return switch (reference.type()) {
            case Generic generic ->
                new Value.Content(
                        Operands.convert(reference, Reference.TO_DATA),
                        generic == Generic.UNKNOWN ? generic : Generic.ANY);
            case Reference type
            when type.objectClass() != null -> throw CheckAborted.expected(expression.at(), "a data reference", type);
            case Reference type -> new Value.Content(reference, type.target());
            case Scalar ignored -> throw noReference(expression, reference);
            case Structure ignored -> throw noReference(expression, reference);
            case TableType ignored -> throw noReference(expression, reference);
            case Internal ignored -> throw noReference(expression, reference);
        };
    }

    /** An elementary variable named TEXT does not hide the text symbols. */
    private boolean isTextSymbol(Expression.Component component) {
        if (!isNamed(component.base(), "TEXT")) {
            return false;
        }
        Symbol text = find("TEXT");
        return text == null
                || (component.name().text().length() == 3 && text.workArea().type() instanceof Scalar);
    }

    private static CheckAborted noReference(Expression expression, Value found) {
        return CheckAborted.expected(expression.at(), "a reference", found.type());
    }

    private Value substring(Expression.Substring substring) {
        Value base = context.values().read(substring.base());
        Value offset = context.values().integer(substring.offset(), 0);
        Value length = context.values().length(substring.length());
        if (base.type() instanceof Generic generic) {
            return new Value.Aliased(
                    Calls.method(base, "part", generic == Generic.UNKNOWN ? generic : Generic.CLIKE, offset, length));
        }
        if (!(Fragment.leadingText(base.type()) instanceof Scalar whole) || whole.isNumeric()) {
            throw CheckAborted.expected(substring.at(), "a text or bytes before offset and length", base.type());
        }
        if (whole.isString()) {
            return new Value.Part(base, offset, length, whole);
        }
        Integer from = offset instanceof Value.Constant constant ? (Integer) constant.value() : null;
        Integer size = substring.length() == null
                ? (from == null ? null : (Integer) (whole.length() - from))
                : length instanceof Value.Constant constant ? (Integer) constant.value() : null;
        if (size != null
                && (size < 1 || (from != null && from < 0) || (from == null ? 0L : from) + size > whole.length())) {
            throw CheckAborted.fault(
                    substring.at(),
                    "Offset and length are outside the field, which has length " + whole.length() + ".");
        }
        if (size != null && base.type() instanceof Scalar) {
            return new Value.Part(base, offset, length, whole.part(size));
        }
        Value cell = Calls.method(Operands.address(base), "part", Generic.CLIKE, offset, length);
        return size == null ? new Value.Aliased(cell) : new Value.Content(cell, whole.part(size));
    }
}

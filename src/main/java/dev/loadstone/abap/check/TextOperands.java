package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Comparisons;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import org.jspecify.annotations.Nullable;

/** The views of a value that the statements on text need. */
final class TextOperands {
    static final Value NO_LENGTH = Calls.integer(-1);

    private TextOperands() {}

    /** The text, if the value is a constant one. */
    static @Nullable String constant(Value value) {
        return value instanceof Value.Constant constant && constant.value() instanceof String text ? text : null;
    }

    /** A text field literal. */
    static Value text(String literal) {
        return new Value.Constant(Scalar.character(Math.max(1, literal.length())), Chars.trimmed(literal));
    }

    /** As a string, without the trailing blanks of a text field. */
    static Value string(Value value, Position at) {
        if (Comparisons.asField(value.type()) instanceof Scalar || value.type() instanceof Generic) {
            return Operands.convert(value, Scalar.STRING);
        }
        throw CheckAborted.expected(at, "a text", value.type());
    }

    /** As a string, with the trailing blanks of a text field. */
    static Value padded(Value value, Position at) {
        if (value.type() instanceof Generic) {
            return Calls.method(value, "padded", Scalar.STRING);
        }
        Value text = string(value, at);
        if (!(width(value) instanceof Value.Constant constant && constant.value() instanceof Integer width)
                || width < 0) {
            return text;
        }
        return text instanceof Value.Constant literal
                ? Calls.string(Chars.padded((String) literal.value(), width))
                : Calls.function(Chars.class, "padded", Scalar.STRING, text, Calls.integer(width));
    }

    /** The number of characters of a field, or -1 if that is not fixed. */
    static Value width(Value value) {
        if (value.type() instanceof Generic) {
            return Calls.method(value, "width", Scalar.INT);
        }
        return Calls.integer(Chars.width(value.type()));
    }

    /** Puts the result of a text statement into its target. */
    static Step store(Value target, Value string, Position at) {
        return switch (target.type()) {
            case Generic ignored -> Calls.run(target, "store", string);
            case Scalar scalar
            when !scalar.isNumeric() ->
                new Step.Assign(target, Calls.function(Chars.class, "stored", scalar, string, Calls.object(scalar)));
            case Structure structure when structure.characterLength() >= 0 -> Operands.assign(target, string, at);

            case Scalar ignored -> throw noText(target, at);
            case Structure ignored -> throw noText(target, at);
            case TableType ignored -> throw noText(target, at);
            case Reference ignored -> throw noText(target, at);
            case Internal ignored -> throw noText(target, at);
        };
    }

    private static CheckAborted noText(Value target, Position at) {
        return CheckAborted.expected(at, "a text field or string", target.type());
    }
}

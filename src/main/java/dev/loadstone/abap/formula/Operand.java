package dev.loadstone.abap.formula;

import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Conversions;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Scalar.Kind;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.InvalidValue;
import java.math.BigDecimal;

/** A checked part of a formula. It takes its type from its use: a literal, an IF or a stop fits where it is put. */
sealed interface Operand {
    Position at();

    /** The type that it has of itself; VOID for a stop. */
    Type type();

    /** The operand as a value of a scalar type, or as a condition. */
    Value as(Type wanted);

    /** SKIP_RECORD and its like, which never return. */
    record Stop(Position at, ClassType exception, String message) implements Operand {
        @Override
        public Type type() {
            return Internal.VOID;
        }

        @Override
        public Value as(Type wanted) {
            Value thrown = Calls.function(
                    FormulaNumbers.class, "stop", Internal.BOOLEAN, Calls.object(exception), Calls.string(message));
            if (!(wanted instanceof Scalar scalar)) {
                return thrown;
            }
            Value unreached = new Value.Constant(scalar, scalar.initialValue());
            return new Value.Choice(thrown, unreached, unreached);
        }
    }

    record Choice(Position at, Value condition, Operand chosen, Operand otherwise) implements Operand {
        @Override
        public Type type() {
            Type one = chosen.type();
            Type other = otherwise.type();
            if (one.equals(other) || other.equals(Internal.VOID)) {
                return one;
            } else if (one.equals(Internal.VOID)) {
                return other;
            } else if (one.is(Kind.D) || other.is(Kind.D)) {
                return Scalar.DATE;
            } else if (one.is(Kind.F) || other.is(Kind.F)) {
                return Scalar.FLOAT;
            }
            return isNumeric(one) && isNumeric(other) ? Scalar.EXACT : Scalar.STRING;
        }

        @Override
        public Value as(Type wanted) {
            return new Value.Choice(condition, chosen.as(wanted), otherwise.as(wanted));
        }
    }

    /** The value is {@code approximate} if it was calculated from a quotient, which has a limited number of digits. */
    record Plain(Position at, Value value, boolean approximate) implements Operand {
        Plain(Position at, Value value) {
            this(at, value, false);
        }

        @Override
        public Type type() {
            return value.type();
        }

        @Override
        public Value as(Type wanted) {
            if (!(wanted instanceof Scalar to)) {
                if (!type().equals(Internal.BOOLEAN)) {
                    throw FormulaFault.expected(at, "a condition", "a value of type " + type());
                }
                return value;
            } else if (!(type() instanceof Scalar from)) {
                if (!to.is(Kind.C) && !to.is(Kind.STRING)) {
                    throw FormulaFault.expected(at, "a value of type " + to, "a condition");
                }
                return new Value.Choice(value, new Value.Constant(to, "X"), new Value.Constant(to, ""));
            } else if (approximate) {
                return converted(Calls.function(FormulaNumbers.class, "settled", from, value), from, to);
            } else {
                return value instanceof Value.Constant constant
                        ? literal(constant.value(), from, to)
                        : converted(value, from, to);
            }
        }

        private Value literal(Object literal, Scalar from, Scalar to) {
            String text = literal instanceof BigDecimal number ? number.toPlainString() : literal.toString();
            try {
                return new Value.Constant(
                        to,
                        switch (to.kind()) {
                            case D -> Dates.parseDate(text.equals("0") ? "" : text);
                            case T -> Dates.parseTime(text.equals("0") ? "" : text);
                            case N ->
                                literal instanceof Number
                                        ? FormulaNumbers.digits(new BigDecimal(text), to.length())
                                        : FormulaNumbers.digitsOfText(text, to.length());
                            case C, STRING -> Conversions.convert(text, Scalar.STRING, to);
                            case F ->
                                Conversions.convert(
                                        Conversions.convert(literal, from, Scalar.DECFLOAT34), Scalar.DECFLOAT34, to);
                            case X, XSTRING, I, INT8, P, EXACT, DECFLOAT -> Conversions.convert(literal, from, to);
                        });
            } catch (AbapException | InvalidValue unfit) {
                throw FormulaFault.expected(
                        at,
                        to.is(Kind.D)
                                ? "a date"
                                : to.isNumeric() && !from.isNumeric() ? "a number" : "a value of type " + to,
                        InvalidValue.quote(text));
            }
        }

        private static Value converted(Value value, Scalar from, Scalar to) {
            if (from.equals(to)) {
                return value;
            } else if (from.isNumeric() && (to.is(Kind.C) || to.is(Kind.STRING))) {
                return Calls.function(
                        FormulaNumbers.class,
                        "text",
                        to,
                        converted(value, from, Scalar.EXACT),
                        Calls.integer(to.length()));
            } else if (from.isNumeric() && to.is(Kind.N)) {
                return Calls.function(
                        FormulaNumbers.class,
                        "digits",
                        to,
                        converted(value, from, Scalar.EXACT),
                        Calls.integer(to.length()));
            } else if (to.is(Kind.N) && !(from.is(Kind.N) && from.length() <= to.length())) {
                return Calls.function(
                        FormulaNumbers.class,
                        "digitsOfText",
                        to,
                        converted(value, from, Scalar.STRING),
                        Calls.integer(to.length()));

            } else if (to.is(Kind.F) && (from.is(Kind.C) || from.is(Kind.STRING))) {
                // ABAP would take the number that the text begins with.
                return new Value.Convert(new Value.Convert(value, Scalar.DECFLOAT34), to);
            } else if (to.is(Kind.D) && !from.isNumeric()) {
                return Calls.function(FormulaDates.class, "date", to, value);
            }
            return new Value.Convert(value, to);
        }
    }

    static boolean isNumeric(Type type) {
        return type instanceof Scalar scalar && scalar.isNumeric();
    }
}

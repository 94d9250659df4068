package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.text.TextChanges;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.NumberConversions;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.FieldType;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the expressions that are read. */
record ValueChecker(CheckContext context) {
    Value read(Expression expression) {
        return read(expression, null);
    }

    /** The wanted type gives {@code #} its meaning and takes part in the calculation type; nothing is converted to it. */
    Value read(Expression expression, @Nullable Type wanted) {
        return switch (expression) {
            case Expression.Negation negation -> new ArithmeticChecker(context).check(negation, wanted);
            case Expression.Call call
            when ArithmeticChecker.isCalculation(call) -> new ArithmeticChecker(context).check(call, wanted);
            case Expression.TextLiteral literal -> TextOperands.text(literal.value());
            case Expression.StringLiteral literal -> Calls.string(literal.value());
            case Expression.NumberLiteral literal -> number(literal);
            case Expression.Binary binary ->
                switch (binary.operator()) {
                    case CONCATENATE -> concatenation(binary);
                    case BIT_AND, BIT_OR, BIT_XOR -> new BitChecker(context).expression(binary);
                    case ADD, SUBTRACT, MULTIPLY, DIVIDE, DIV, MOD, POWER ->
                        new ArithmeticChecker(context).check(binary, wanted);
                };
            case Expression.BitNot not -> new BitChecker(context).expression(not);
            case Expression.Template template -> new TemplateChecker(context).check(template, wanted);
            case Expression.Truth truth ->
                new Value.Choice(
                        context.condition(truth.condition()),
                        truth.asString() ? Calls.string("X") : TextOperands.text("X"),
                        truth.asString() ? Calls.string(" ") : TextOperands.text(" "));
            case Expression.Call call -> {
                Value result = new CallChecker(context).functional(call);
                if (result.type() instanceof Internal) {
                    throw CheckAborted.expected(call.at(), "a value", result.type());
                }
                yield result;
            }
            case Constructor constructor -> new ConstructorChecker(context).check(constructor, wanted);
            case Expression.Designator designator -> context.names().resolve(designator);
            case Expression.InlineDeclaration inline ->
                throw CheckAborted.fault(
                        inline.at(), "An inline declaration is possible only where a value is written.");
        };
    }

    Value as(Expression expression, Type type) {
        Value value = type instanceof TableType && isName(expression)
                ? context.names().symbol(expression).value()
                : read(expression, type);
        return Operands.convert(value, type, expression.at());
    }

    private static boolean isName(Expression expression) {
        return expression instanceof Expression.Variable;
    }

    Value integer(@Nullable Expression expression, int absent) {
        return expression == null ? Calls.integer(absent) : as(expression, Scalar.INT);
    }

    /** A length, where -1 stands for none, so that a negative one must not get through. */
    Value length(@Nullable Expression expression) {
        Value length = integer(expression, -1);
        boolean safe =
                expression == null || (length instanceof Value.Constant constant && (Integer) constant.value() >= 0);
        return safe ? length : Calls.function(Chars.class, "givenLength", Scalar.INT, length);
    }

    /** As a string, without the trailing blanks of a text field. */
    Value string(Expression expression) {
        return TextOperands.string(read(expression), expression.at());
    }

    /** A written or dynamic name, as a string. */
    Value name(Identifier name) {
        return name.holder() == null ? Calls.string(name.text()) : string(name.holder());
    }

    /** As a string, with the trailing blanks of a text field. */
    Value padded(Expression expression) {
        return TextOperands.padded(read(expression), expression.at());
    }

    /** As a string template shows it. */
    Value embedded(Expression expression) {
        return TemplateChecker.plain(ArithmeticChecker.forText(expression, read(expression)), expression.at());
    }

    private static Value number(Expression.NumberLiteral literal) {
        if (literal.value().bitLength() < Integer.SIZE) {
            return Calls.integer(literal.value().intValue());
        }
        BigDecimal number = new BigDecimal(literal.value());
        if (number.precision() > FieldType.MAX_DIGITS) {
            throw CheckAborted.fault(literal.at(), "A number has at most " + FieldType.MAX_DIGITS + " digits.");
        }
        Scalar type = Scalar.packed(number.precision() > 15 ? FieldType.MAX_DIGITS : 15, 0);
        return new Value.Constant(type, NumberConversions.fromDecimal(number, type));
    }

    private Value concatenation(Expression.Binary binary) {
        Deque<Value> parts = new ArrayDeque<>();
        Expression rest = binary;
        while (rest instanceof Expression.Binary chain && chain.operator() == Expression.Operator.CONCATENATE) {
            parts.addFirst(embedded(chain.right()));
            rest = chain.left();
        }
        parts.addFirst(embedded(rest));
        return joined(List.copyOf(parts), Calls.string(""));
    }

    static Value joined(List<Value> strings, Value separator) {
        if (strings.size() < 2) {
            return strings.isEmpty() ? Calls.string("") : strings.get(0);
        }
        if (strings.size() == 2 && separator.equals(Calls.string(""))) {
            return Calls.call(TextChanges.class, "concat", Scalar.STRING, strings);
        }
        return Calls.call(
                TextChanges.class,
                "join",
                Scalar.STRING,
                Stream.concat(Stream.of(separator), strings.stream()).toList());
    }
}

package dev.loadstone.abap.generate;

import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.NumberFunctions;
import dev.loadstone.abap.runtime.number.Packed;
import dev.loadstone.abap.runtime.value.Operator;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Scalar.Kind;
import dev.loadstone.model.value.Storage;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Writes packed arithmetic on unscaled longs, with the BigDecimal code as the fallback for a result that is
 * {@link Packed#WIDE}. The operands are then evaluated again, so this is done only where they are simple.
 */
record PackedWriter(Writers out) {
    private record Scaled(String code, int scale) {}

    String convert(Value value, Scalar to, String fallback) {
        if (to.storage() != Storage.INT64 && !to.equals(Scalar.INT)) {
            return fallback;
        }
        Scaled result = value instanceof Value.Arithmetic division
                        && division.operator() == Operator.DIVIDE
                        && division.type().is(Kind.EXACT)
                ? quotient(scaled(division.left()), scaled(division.right()), to.decimals())
                : quotient(scaled(value), new Scaled("1L", 0), to.decimals());
        if (result == null) {
            return fallback;
        }
        long largest =
                to.is(Kind.P) ? Packed.powerOfTen(to.length()) - 1 : to.is(Kind.I) ? Integer.MAX_VALUE : Long.MAX_VALUE;
        String type = out.names().of(to);
        String slow = out.methods().expression(type, fallback);
        String checked = out.call(Packed.class, "within", result.code(), largest + "L");
        return out.methods()
                .function(
                        type,
                        "long n = " + checked + "; return n != " + wide() + " ? (" + type + ") n : " + slow + ";");
    }

    String compare(Value.Compare compare, String fallback) {
        Scaled difference = aligned("subtract", scaled(compare.left()), scaled(compare.right()));
        if (difference == null) {
            return fallback;
        }
        String slow = out.methods().expression("boolean", fallback);
        return out.methods()
                .function(
                        "boolean",
                        "long n = " + difference.code() + "; return n != " + wide() + " ? n "
                                + compare.relation().java() + " 0L : " + slow + ";");
    }

    private String wide() {
        return out.names().of(Packed.class) + ".WIDE";
    }

    private @Nullable Scaled scaled(Value value) {
        if (!(value.type() instanceof Scalar type)) {
            return null;
        }
        return switch (value) {
            case Value.Constant constant
            when constant.value() instanceof BigDecimal number ->
                number.precision() <= Packed.MAX_SHIFT && number.scale() >= 0
                        ? new Scaled("(" + number.unscaledValue() + "L)", number.scale())
                        : null;
            case Value.Call call
            when call.method().getDeclaringClass() == NumberFunctions.class
                    && call.arguments().get(0).equals(Calls.string("ABS"))
                    && type.is(Kind.EXACT) -> {
                Scaled argument = scaled(call.arguments().get(1));
                yield argument == null ? null : new Scaled("Math.abs(" + argument.code() + ")", argument.scale());
            }
            case Value.Convert rounded
            when rounded.value().type().is(Kind.C)
                    && type.is(Kind.P)
                    && type.length() - type.decimals() >= Packed.MAX_SHIFT ->
                // Only plain digits take the fast path, and those need no rounding.
                scaled(rounded.value());
            case Value.Convert convert when type.is(Kind.EXACT) -> scaled(convert.value());
            case Value.Arithmetic arithmetic when type.is(Kind.EXACT) -> arithmetic(arithmetic);
            case Value.Lvalue ignored -> operand(value, type);
            case Value.Rvalue ignored -> operand(value, type);
        };
    }

    private @Nullable Scaled operand(Value value, Scalar type) {
        if (type.is(Kind.EXACT) || !isRepeatable(value)) {
            return null;
        }
        if (type.storage() == Storage.INT32 || type.storage() == Storage.INT64) {
            return new Scaled("(long) " + out.value(value), type.decimals());
        }
        boolean digits = (type.is(Kind.N) || type.is(Kind.C)) && type.length() <= Packed.MAX_SHIFT;
        return digits ? new Scaled(out.call(Packed.class, "ofDigits", out.value(value)), 0) : null;
    }

    private static boolean isRepeatable(Value value) {
        if (value instanceof Value.Arithmetic arithmetic) {
            return isRepeatable(arithmetic.left()) && isRepeatable(arithmetic.right());
        }
        return IrTrees.isSimple(value instanceof Value.Convert convert ? convert.value() : value);
    }

    private @Nullable Scaled arithmetic(Value.Arithmetic arithmetic) {
        Scaled left = scaled(arithmetic.left());
        Scaled right = left == null ? null : scaled(arithmetic.right());
        if (left == null || right == null) {
            return null;
        }
        return switch (arithmetic.operator()) {
            case ADD -> aligned("add", left, right);
            case SUBTRACT -> aligned("subtract", left, right);
            case MOD -> aligned("mod", left, right);
            case DIV -> {
                Scaled whole = aligned("div", left, right);
                yield whole == null ? null : new Scaled(whole.code(), 0);
            }
            case MULTIPLY -> new Scaled(call("multiply", left.code(), right.code()), left.scale() + right.scale());
            case DIVIDE -> byPowerOfTen(left, arithmetic.right());
            case POWER -> null;
        };
    }

    /** Any other division inside an expression has a result of 31 digits. */
    private static @Nullable Scaled byPowerOfTen(Scaled dividend, Value divisor) {
        if (divisor instanceof Value.Constant constant && constant.value() instanceof BigDecimal number) {
            BigDecimal bare = number.stripTrailingZeros();
            if (bare.unscaledValue().equals(BigInteger.ONE) && bare.scale() <= 0) {
                return new Scaled(dividend.code(), dividend.scale() - bare.scale());
            }
        }
        return null;
    }

    private @Nullable Scaled aligned(String operation, @Nullable Scaled left, @Nullable Scaled right) {
        if (left == null || right == null || Math.abs(left.scale() - right.scale()) > Packed.MAX_SHIFT) {
            return null;
        }
        int scale = Math.max(left.scale(), right.scale());
        return new Scaled(
                call(
                        operation,
                        shifted(left.code(), scale - left.scale()),
                        shifted(right.code(), scale - right.scale())),
                scale);
    }

    /** The quotient, rounded once, to the scale. */
    private @Nullable Scaled quotient(@Nullable Scaled dividend, @Nullable Scaled divisor, int scale) {
        if (dividend == null || divisor == null) {
            return null;
        }
        int shift = scale - dividend.scale() + divisor.scale();
        if (Math.abs(shift) > Packed.MAX_SHIFT) {
            return null;
        }
        String above = shifted(dividend.code(), Math.max(shift, 0));
        if (divisor.code().equals("1L")) {
            return new Scaled(shift >= 0 ? above : call("divide", above, Packed.powerOfTen(-shift) + "L"), scale);
        }
        return new Scaled(call("divide", above, shifted(divisor.code(), Math.max(-shift, 0))), scale);
    }

    private String shifted(String code, int places) {
        return places == 0 ? code : call("multiply", code, Packed.powerOfTen(places) + "L");
    }

    private String call(String operation, String left, String right) {
        return out.methods().expression("long", out.call(Packed.class, operation, left, right));
    }
}

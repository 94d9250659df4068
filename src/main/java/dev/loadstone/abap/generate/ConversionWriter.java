package dev.loadstone.abap.generate;

import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Conversions;
import dev.loadstone.abap.runtime.value.DayNumbers;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Scalar.Kind;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.Storage;
import org.jspecify.annotations.Nullable;

/** Writes conversions: directly for the frequent pairs of types, otherwise as a call of {@link Conversions}. */
record ConversionWriter(Writers out) {
    String write(Value value, Type to) {
        Type from = value.type();
        String code = out.value(value);
        if (from instanceof Generic) {
            return out.unboxed(code + ".as(" + out.names().constant(to) + ")", to);
        }
        if (from.isComposite() && (from.isCompatibleWith(to) || (to instanceof TableType table && table.isGeneric()))) {
            return code;
        }
        if (isUpcast(from, to)) {
            return code;
        }
        String general = out.unboxed(
                out.call(
                        Conversions.class,
                        value instanceof Value.Arithmetic ? "convertResult" : "convert",
                        out.boxed(code, from),
                        out.names().constant(from),
                        out.names().constant(to)),
                to);
        if (!(from instanceof Scalar source && to instanceof Scalar target)
                || source.isEnumerated()
                || target.isEnumerated()) {
            return general;
        }
        if (!source.isNumeric() && !target.isNumeric()) {
            boolean unchanged = source.is(Kind.C)
                    && (target.is(Kind.STRING) || (target.is(Kind.C) && source.length() <= target.length()));
            return unchanged
                    ? code
                    : out.call(
                            Conversions.class,
                            "text",
                            code,
                            out.names().constant(source),
                            out.names().constant(target));
        }
        String direct = direct(code, source, target);
        return direct != null ? direct : new PackedWriter(out).convert(value, target, general);
    }

    private static boolean isUpcast(Type from, Type to) {
        ClassType given = from instanceof Reference source ? source.objectClass() : null;
        ClassType wanted = to instanceof Reference target ? target.objectClass() : null;
        return given != null && wanted != null && given.isA(wanted);
    }

    private @Nullable String direct(String code, Scalar from, Scalar to) {
        boolean whole = from.is(Kind.I) || from.is(Kind.INT8);
        if ((from.is(Kind.I) && to.equals(Scalar.INT))
                || (from.is(Kind.P)
                        && to.is(Kind.P)
                        && from.storage() == to.storage()
                        && from.decimals() == to.decimals()
                        && from.length() <= to.length())
                || (to.is(Kind.EXACT) && from.storage() == Storage.DECIMAL)) {
            return code;
        }
        if (whole && (to.is(Kind.INT8) || to.is(Kind.F))) {
            return "((" + out.names().of(to) + ") " + code + ")";
        }
        if ((whole || from.is(Kind.P)) && to.is(Kind.EXACT)) {
            return "java.math.BigDecimal.valueOf((long) " + code + ", " + from.decimals() + ")";
        }
        if (to.equals(Scalar.INT) && (from.is(Kind.D) || from.is(Kind.T))) {
            return out.call(DayNumbers.class, from.is(Kind.D) ? "ofDate" : "ofTime", code);
        }
        if (from.is(Kind.I) && to.is(Kind.N)) {
            return out.call(
                    Chars.class, "zeroPadded", "Long.toString(Math.abs((long) " + code + "))", "" + to.length());
        }
        if (whole && (to.is(Kind.D) || to.is(Kind.T))) {
            return out.call(DayNumbers.class, to.is(Kind.D) ? "toDate" : "toTime", "(long) " + code);
        }
        return null;
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Comparisons;
import dev.loadstone.abap.runtime.value.Enumerations;
import dev.loadstone.abap.runtime.value.MemoryImage;
import dev.loadstone.abap.type.Enumeration;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Checks the definition of an enumerated type, and the conversions between it and its base type. */
record EnumerationChecker(CheckContext context) {
    private static final int MOST_BYTES = 16;

    Scalar type(TypeSpec.Enumerated spec) {
        Type given = context.types().completeOrReject(spec.base());
        if (!(given instanceof Scalar base)
                || base.isString()
                || base.isEnumerated()
                || MemoryImage.sizeOf(base) > MOST_BYTES) {
            throw CheckAborted.expected(spec.at(), "a flat elementary base type of up to 16 bytes", given);
        }
        long stated = spec.values().stream()
                .filter(constant -> constant.initial() || constant.value() != null)
                .count();
        long initial =
                spec.values().stream().filter(TypeSpec.EnumeratedValue::initial).count();
        if (stated == 0 ? !base.isNumeric() : stated < spec.values().size() || initial != 1) {
            throw CheckAborted.fault(
                    spec.at(),
                    "Each constant needs a VALUE, and exactly one VALUE IS INITIAL, unless none has and the base type is numeric.");
        }
        Map<Object, String> names = new TreeMap<>((one, other) -> Comparisons.compare(one, other, base));
        for (TypeSpec.EnumeratedValue constant : spec.values()) {
            Identifier name = constant.name();
            if (names.putIfAbsent(valueOf(constant, names.size(), base), name.text()) != null) {
                throw CheckAborted.fault(name.at(), name + " has the value of another constant.");
            }
        }
        return base.withValues(
                new Enumeration(spec.name().text(), List.copyOf(names.values()), List.copyOf(names.keySet())));
    }

    private Object valueOf(TypeSpec.EnumeratedValue constant, int index, Scalar base) {
        if (constant.initial()) {
            return base.initialValue();
        }
        Expression written = constant.value();
        Value value = written == null
                ? Operands.convert(Calls.integer(index), base)
                : context.values().as(written, base);
        if (value instanceof Value.Constant known) {
            return known.value();
        }
        throw CheckAborted.expected(constant.name().at(), "a literal or constant that fits type " + base, value.type());
    }

    /** CONV or EXACT between an enumerated type and its base type; null for any other pair. */
    static @Nullable Value convert(Value value, @Nullable Type to, Position at) {
        if (value.type() instanceof Scalar from
                && from.isEnumerated()
                && from.base().equals(to)) {
            return value instanceof Value.Constant constant
                    ? new Value.Constant(from.base(), constant.value())
                    : Calls.function(Enumerations.class, "baseOf", from.base(), Operands.cell(value));
        }
        if (!(to instanceof Scalar type) || !type.isEnumerated() || type.equals(value.type())) {
            return null;
        }
        Value base = Operands.convert(value, type.base(), at);
        Enumeration values = Objects.requireNonNull(type.enumeration());
        return base instanceof Value.Constant constant && values.values().contains(constant.value())
                ? new Value.Constant(type, constant.value())
                : Calls.function(Enumerations.class, "valueOf", type, Operands.cell(base), Calls.object(type));
    }
}

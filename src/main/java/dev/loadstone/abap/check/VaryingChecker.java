package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.MemoryImage;
import dev.loadstone.abap.runtime.value.Operator;
import dev.loadstone.abap.type.Fragment;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks VARYING and VARY. A hidden field symbol stands for the part whose turn it is. Components are chosen by
 * branches, not by their address, so that the analysis knows which ones the loop reaches.
 */
record VaryingChecker(CheckContext context) {

    /** The steps before the loop, at the start of a pass, and once a pass has ended. */
    record Passes(List<Step> before, List<Step> load, List<Step> store) {}

    Passes check(List<FlowStatement.Varied> additions, Value counter) {
        Passes passes = new Passes(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (FlowStatement.Varied varied : additions) {
            try {
                add(varied, counter, passes);
            } catch (CheckAborted rejected) {
                context.report(rejected);
            }
        }
        return passes;
    }

    private void add(FlowStatement.Varied varied, Value counter, Passes passes) {
        Position at = varied.field().at();
        Value field = context.targets().place(varied.field());
        Value first = context.values().read(varied.first());
        Value second = context.values().read(varied.second());
        Expression written = varied.range();
        Value range =
                written == null ? commonWhole(first, second) : context.values().read(written);
        if (Stream.of(field, first, second).anyMatch(value -> value.type() == Generic.UNKNOWN)) {
            throw CheckAborted.silently();
        } else if (first.type() instanceof Generic || (range != null && range.type() instanceof Generic)) {
            throw CheckAborted.unsupported(at, "VARYING over a generic data object");
        } else if (!Pointers.fits(field.type(), first.type()) || !first.type().isCompatibleWith(second.type())) {
            throw CheckAborted.expected(at, "the type of the parts after FROM and NEXT", field.type());
        } else if (range == null) {
            throw CheckAborted.fault(at, "VARYING needs two components of one structure, or a RANGE that holds both.");
        }
        Value.Var current = context.pointer(first.type());
        passes.before().add(new Step.Bind(current, null));
        passes.load().add(bind(current, varied, range, List.of(first, second), counter));
        passes.load().add(Operands.assign(field, current, at));
        // What cannot be changed is only read.
        Variable root = TargetChecker.rootOf(first);
        if (first.isPlace() && (root == null || !context.compilation().isProtected(root))) {
            passes.store()
                    .add(Step.when(
                            new Value.IsAssigned(current.variable()),
                            Operands.assign(current, field, at),
                            new Step.Bind(current, null)));
        }
    }

    private static @Nullable Value commonWhole(Value first, Value second) {
        return wholesOf(first).stream()
                .filter(wholesOf(second)::contains)
                .findFirst()
                .orElse(null);
    }

    /** What the value is a part of, innermost first. */
    private static List<Value> wholesOf(Value value) {
        Value base = value instanceof Value.Component component ? component.base() : null;
        Value whole = value instanceof Value.Part part ? part.base() : base;
        return whole == null
                ? List.of()
                : Stream.concat(Stream.of(whole), wholesOf(whole).stream()).toList();
    }

    private Step bind(Value.Var current, FlowStatement.Varied varied, Value range, List<Value> given, Value counter) {
        if (varied.first() instanceof Expression.Substring first
                && varied.second() instanceof Expression.Substring second) {
            return bindPiece(current, first, second, range, counter);
        }
        Map<Value, Integer> offsets = new HashMap<>();
        collect(range, 0, current.type(), offsets);
        Integer start = offsets.get(given.get(0));
        Integer next = offsets.get(given.get(1));
        if (start == null || next == null) {
            throw CheckAborted.unsupported(
                    varied.first().at(), "VARYING over anything but components of its range, or pieces of one field,");
        } else if (start.equals(next)) {
            throw CheckAborted.fault(varied.second().at(), "NEXT must name another component than FROM.");
        }
        Map<Integer, Value> byOffset = new HashMap<>();
        offsets.forEach((part, offset) -> byOffset.put(offset, part));
        List<Step> turns = new ArrayList<>();
        for (int offset = start; byOffset.containsKey(offset); offset += next - start) {
            turns.add(new Step.Bind(current, byOffset.get(offset)));
        }
        turns.add(ExceptionChecker.fatal(
                Calls.string("VARYING has passed the last component of type " + current.type() + " in its range")));
        return choose(turns, 1, counter);
    }

    /** The parts of a type within the value, with their offsets in bytes. */
    private static void collect(Value value, int offset, Type wanted, Map<Value, Integer> offsets) {
        if (value.type().isCompatibleWith(wanted)) {
            offsets.put(value, offset);
        } else if (value.type() instanceof Structure structure) {
            int[] inner = MemoryImage.offsetsIn(structure);
            for (int slot = 0; slot < structure.size(); slot++) {
                collect(new Value.Component(value, slot), offset + inner[slot], wanted, offsets);
            }
        }
    }

    /** The first turn is that of the pass with the number, and the last that of all later ones. */
    private static Step choose(List<Step> turns, int number, Value counter) {
        int half = turns.size() / 2;
        return half == 0
                ? turns.get(0)
                : Step.when(
                        Operands.compare(Value.Relation.LT, counter, number + half),
                        List.of(choose(turns.subList(0, half), number, counter)),
                        List.of(choose(turns.subList(half, turns.size()), number + half, counter)));
    }

    private Step bindPiece(
            Value.Var current, Expression.Substring first, Expression.Substring second, Value range, Value counter) {
        Value start = context.values().integer(first.offset(), 0);
        Value next = context.values().integer(second.offset(), 0);
        if (!(start instanceof Value.Constant from && next instanceof Value.Constant to)
                || !context.values().read(first.base()).equals(range)
                || !context.values().read(second.base()).equals(range)
                || !(Fragment.leadingText(range.type()) instanceof Scalar whole)
                || whole.isString()) {
            throw CheckAborted.unsupported(
                    first.at(), "VARYING over pieces with variable offsets, or of another field than the RANGE,");
        }
        Scalar type = (Scalar) current.type();
        int distance = (Integer) to.value() - (Integer) from.value();
        Value offset = Operands.plus(
                new Value.Arithmetic(Operator.MULTIPLY, counter, Calls.integer(distance)),
                (Integer) from.value() - distance);
        Value piece =
                Calls.method(Operands.address(range), "part", Generic.CLIKE, offset, Calls.integer(type.length()));
        return Step.when(
                new Value.And(
                        Operands.compare(Value.Relation.GE, offset, 0),
                        Operands.compare(Value.Relation.LE, offset, whole.length() - type.length())),
                List.of(new Step.Bind(current, new Value.Content(piece, type))),
                List.of(ExceptionChecker.fatal(Calls.string("VARYING has passed the end of its range"))));
    }
}

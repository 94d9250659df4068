package dev.loadstone.abap.facts.symbolic;

import java.util.LinkedHashMap;
import java.util.Map;

/** Makes one datum from two of one shape, by joining the nodes in which they differ. */
abstract class DatumJoin {
    private record Pair(Datum first, Datum second) {}

    abstract ValueNode values(ValueNode one, ValueNode other);

    ValueNode tests(ValueNode one, ValueNode other) {
        return values(one, other);
    }

    /** What a row that exists on one side only is joined with. */
    Datum counterpart(Datum row) {
        return row;
    }

    @SuppressWarnings("ReferenceEquality") // Only a shortcut; equals would walk whole tables.
    final Datum of(Datum one, Datum other) {
        if (one == other) {
            return one;
        }
        Datum first = one == ValueNode.ZERO ? initialLike(other) : one;
        Datum second = other == ValueNode.ZERO ? initialLike(one) : other;
        return switch (new Pair(first, second)) {
            case Pair(Struct left, Struct right)
            when left.type().size() == right.type().size() ->
                left.map(slot -> of(left.component(slot), right.component(slot)));
            case Pair(Rows left, Rows right) -> rows(left, right);
            case Pair(Pointer left, Pointer right) -> pointers(left, right);
            case Pair(ValueNode left, Datum right) -> join(left.whole(), right.whole());
            case Pair(Struct left, Datum right) -> join(left.whole(), right.whole());
            case Pair(Rows left, Datum right) -> join(left.whole(), right.whole());
            case Pair(Pointer left, Datum right) -> join(left.whole(), right.whole());
        };
    }

    private static Datum initialLike(Datum datum) {
        return switch (datum) {
            case Struct struct -> Datum.initial(struct.type());
            case Rows rows -> Rows.empty(rows.type());
            case Pointer ignored -> Pointer.NONE;
            case ValueNode ignored -> ValueNode.ZERO;
        };
    }

    private ValueNode join(ValueNode one, ValueNode other) {
        return NodeEquivalence.same(one, other) ? one : values(one, other);
    }

    private ValueNode joinTests(ValueNode one, ValueNode other) {
        return NodeEquivalence.same(one, other) ? one : tests(one, other);
    }

    private Rows rows(Rows one, Rows other) {
        Rows result = (one.type().isGeneric() ? other : one).ordered(join(one.order(), other.order()));
        for (RowOrigin share : RowOrigin.values()) {
            if (one.has(share) || other.has(share)) {
                result = result.with(share, parts(share, one.part(share), other.part(share)));
            }
        }
        return result;
    }

    SomeRow parts(RowOrigin share, SomeRow one, SomeRow other) {
        return parts(one, other);
    }

    SomeRow parts(SomeRow one, SomeRow other) {
        Datum row;
        if (other.isEmpty()) {
            row = one.row();
        } else {
            row = of(one.isEmpty() ? counterpart(other.row()) : one.row(), other.row());
        }
        return new SomeRow(joinTests(one.exists(), other.exists()), row);
    }

    private Pointer pointers(Pointer one, Pointer other) {
        Map<Address, Pointer.Target> joined = new LinkedHashMap<>(one.targets());
        joined.putAll(other.targets());
        joined.replaceAll((address, either) -> {
            Pointer.Target absent = new Pointer.Target(ValueNode.FALSE, either.which(), either.type());
            Pointer.Target left = one.targets().getOrDefault(address, absent);
            Pointer.Target right = other.targets().getOrDefault(address, absent);
            return new Pointer.Target(
                    joinTests(left.when(), right.when()), join(left.which(), right.which()), either.type());
        });
        return new Pointer(joined);
    }
}

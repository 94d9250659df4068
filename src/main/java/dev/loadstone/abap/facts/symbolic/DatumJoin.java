package dev.loadstone.abap.facts.symbolic;

import java.util.LinkedHashMap;
import java.util.Map;

/** Makes one datum from two of one shape, by joining the nodes in which they differ. */
abstract class DatumJoin {
    abstract ValueNode values(ValueNode one, ValueNode other);

    ValueNode tests(ValueNode one, ValueNode other) {
        return values(one, other);
    }

    /** What a row that exists on one side only is joined with. */
    Datum counterpart(Datum row) {
        return row;
    }

    final Datum of(Datum one, Datum other) {
        if (one == other) {
            return one;
        }
        Datum first = one == ValueNode.ZERO ? initialLike(other) : one;
        Datum second = other == ValueNode.ZERO ? initialLike(one) : other;
        if (first instanceof Struct left
                && second instanceof Struct right
                && left.type().size() == right.type().size()) {
            return left.map(slot -> of(left.component(slot), right.component(slot)));
        } else if (first instanceof Rows left && second instanceof Rows right) {
            return rows(left, right);
        } else if (first instanceof Pointer left && second instanceof Pointer right) {
            return pointers(left, right);
        }
        return join(first.whole(), second.whole());
    }

    private static Datum initialLike(Datum datum) {
        if (datum instanceof Struct struct) {
            return Datum.initial(struct.type());
        }
        return datum instanceof Rows rows
                ? Rows.empty(rows.type())
                : datum instanceof Pointer ? Pointer.NONE : ValueNode.ZERO;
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

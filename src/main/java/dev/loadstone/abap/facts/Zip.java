package dev.loadstone.abap.facts;

import java.util.LinkedHashMap;
import java.util.Map;

/** Makes one datum from two of one shape, by joining the nodes in which they differ. */
abstract class Zip {
    abstract Node values(Node one, Node other);

    Node tests(Node one, Node other) {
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
        Datum first = one == Node.ZERO ? initialLike(other) : one;
        Datum second = other == Node.ZERO ? initialLike(one) : other;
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
                : datum instanceof Pointer ? Pointer.NONE : Node.ZERO;
    }

    private Node join(Node one, Node other) {
        return Likeness.same(one, other) ? one : values(one, other);
    }

    private Node joinTests(Node one, Node other) {
        return Likeness.same(one, other) ? one : tests(one, other);
    }

    private Rows rows(Rows one, Rows other) {
        Rows result = (one.type().isGeneric() ? other : one).ordered(join(one.order(), other.order()));
        for (Share share : Share.values()) {
            if (one.has(share) || other.has(share)) {
                result = result.with(share, parts(share, one.part(share), other.part(share)));
            }
        }
        return result;
    }

    Part parts(Share share, Part one, Part other) {
        return parts(one, other);
    }

    Part parts(Part one, Part other) {
        Datum row;
        if (other.isEmpty()) {
            row = one.row();
        } else {
            row = of(one.isEmpty() ? counterpart(other.row()) : one.row(), other.row());
        }
        return new Part(joinTests(one.exists(), other.exists()), row);
    }

    private Pointer pointers(Pointer one, Pointer other) {
        Map<Address, Pointer.Target> joined = new LinkedHashMap<>(one.targets());
        joined.putAll(other.targets());
        joined.replaceAll((address, either) -> {
            Pointer.Target absent = new Pointer.Target(Node.FALSE, either.which(), either.type());
            Pointer.Target left = one.targets().getOrDefault(address, absent);
            Pointer.Target right = other.targets().getOrDefault(address, absent);
            return new Pointer.Target(
                    joinTests(left.when(), right.when()), join(left.which(), right.which()), either.type());
        });
        return new Pointer(joined);
    }
}

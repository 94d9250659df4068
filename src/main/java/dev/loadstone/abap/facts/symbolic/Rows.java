package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.type.TableType;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A table's content. The order is made from all that it was sorted by. */
record Rows(TableType type, Map<RowOrigin, SomeRow> parts, ValueNode order) implements Datum {
    static Rows empty(TableType type) {
        return new Rows(type, Map.of(), ValueNode.ZERO);
    }

    /** The datum as a table, also if the analysis has lost its shape. */
    static Rows of(Datum datum) {
        if (datum instanceof Rows rows) {
            return rows;
        }
        return datum == ValueNode.ZERO ? empty(TableType.ANY) : (Rows) Datum.spread(datum.whole(), TableType.ANY);
    }

    SomeRow part(RowOrigin share) {
        return parts.getOrDefault(share, SomeRow.NONE);
    }

    boolean has(RowOrigin share) {
        return parts.containsKey(share);
    }

    boolean hasForeignRows() {
        return parts.keySet().stream().anyMatch(RowOrigin::isForeign);
    }

    /** A deleted current row stays, so that its loop still knows it. */
    Rows with(RowOrigin share, SomeRow part) {
        Map<RowOrigin, SomeRow> changed = new EnumMap<>(RowOrigin.class);
        changed.putAll(parts);
        if (part.isEmpty() && (share != RowOrigin.CURRENT || part.equals(SomeRow.NONE))) {
            changed.remove(share);
        } else {
            changed.put(share, part);
        }
        return new Rows(type, changed, order);
    }

    Rows without(RowOrigin share) {
        return has(share) ? with(share, SomeRow.NONE) : this;
    }

    Rows ordered(ValueNode newOrder) {
        return new Rows(type, parts, newOrder);
    }

    Rows moving(RowOrigin from, RowOrigin to) {
        return has(from) ? with(to, part(to).plus(part(from))).without(from) : this;
    }

    /** With the rows that were added as plain rows. */
    Rows settled() {
        return moving(RowOrigin.ADDED, RowOrigin.PLAIN).moving(RowOrigin.LAST, RowOrigin.PLAIN);
    }

    @SuppressWarnings("ReferenceEquality") // Unchanged data keeps its identity.
    Rows mapParts(BiFunction<RowOrigin, SomeRow, SomeRow> change) {
        Rows result = this;
        for (Map.Entry<RowOrigin, SomeRow> entry : parts.entrySet()) {
            SomeRow changed = change.apply(entry.getKey(), entry.getValue());
            boolean same = changed.exists() == entry.getValue().exists()
                    && changed.row() == entry.getValue().row();
            result = same ? result : result.with(entry.getKey(), changed);
        }
        return result;
    }

    /** All its rows as one part. */
    SomeRow all() {
        return parts.values().stream().reduce(SomeRow.NONE, SomeRow::plus);
    }

    List<ValueNode> existence() {
        return parts.values().stream().map(SomeRow::exists).toList();
    }

    @Override
    public List<ValueNode> leaves() {
        return Stream.concat(parts.values().stream().flatMap(part -> part.leaves().stream()), Stream.of(order))
                .toList();
    }

    @Override
    public Datum mapLeaves(UnaryOperator<ValueNode> change) {
        return mapParts((share, part) ->
                new SomeRow(change.apply(part.exists()), part.row().mapLeaves(change)));
    }
}

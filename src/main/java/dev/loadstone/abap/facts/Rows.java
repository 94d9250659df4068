package dev.loadstone.abap.facts;

import dev.loadstone.abap.type.TableType;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A table's content. The order is made from all that it was sorted by. */
record Rows(TableType type, Map<Share, Part> parts, Node order) implements Datum {
    static Rows empty(TableType type) {
        return new Rows(type, Map.of(), Node.ZERO);
    }

    /** The datum as a table, also if the analysis has lost its shape. */
    static Rows of(Datum datum) {
        if (datum instanceof Rows rows) {
            return rows;
        }
        return datum == Node.ZERO ? empty(TableType.ANY) : (Rows) Datum.spread(datum.whole(), TableType.ANY);
    }

    Part part(Share share) {
        return parts.getOrDefault(share, Part.NONE);
    }

    boolean has(Share share) {
        return parts.containsKey(share);
    }

    boolean hasForeignRows() {
        return parts.keySet().stream().anyMatch(Share::isForeign);
    }

    /** A deleted current row stays, so that its loop still knows it. */
    Rows with(Share share, Part part) {
        Map<Share, Part> changed = new EnumMap<>(Share.class);
        changed.putAll(parts);
        if (part.isEmpty() && (share != Share.CURRENT || part.equals(Part.NONE))) {
            changed.remove(share);
        } else {
            changed.put(share, part);
        }
        return new Rows(type, changed, order);
    }

    Rows without(Share share) {
        return has(share) ? with(share, Part.NONE) : this;
    }

    Rows ordered(Node newOrder) {
        return new Rows(type, parts, newOrder);
    }

    Rows moving(Share from, Share to) {
        return has(from) ? with(to, part(to).plus(part(from))).without(from) : this;
    }

    /** With the rows that were added as plain rows. */
    Rows settled() {
        return moving(Share.ADDED, Share.PLAIN).moving(Share.LAST, Share.PLAIN);
    }

    Rows mapParts(BiFunction<Share, Part, Part> change) {
        Rows result = this;
        for (Map.Entry<Share, Part> entry : parts.entrySet()) {
            Part changed = change.apply(entry.getKey(), entry.getValue());
            boolean same = changed.exists() == entry.getValue().exists()
                    && changed.row() == entry.getValue().row();
            result = same ? result : result.with(entry.getKey(), changed);
        }
        return result;
    }

    /** All its rows as one part. */
    Part all() {
        return parts.values().stream().reduce(Part.NONE, Part::plus);
    }

    List<Node> existence() {
        return parts.values().stream().map(Part::exists).toList();
    }

    @Override
    public List<Node> leaves() {
        return Stream.concat(parts.values().stream().flatMap(part -> part.leaves().stream()), Stream.of(order))
                .toList();
    }

    @Override
    public Datum mapLeaves(UnaryOperator<Node> change) {
        return mapParts((share, part) ->
                new Part(change.apply(part.exists()), part.row().mapLeaves(change)));
    }
}

package dev.loadstone.abap.type;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A part of a table's rows that can be searched or sorted by.
 *
 * @param path the slots that lead to it from the row, through nested structures; empty for a whole structured row
 * @param offset where a part of a text begins, or -1 for the whole component
 */
public record Column(List<Integer> path, Type type, int offset) {
    public Column {
        path = List.copyOf(path);
    }

    public static Column of(Structure row, int slot) {
        return new Column(List.of(slot), row.typeAt(slot), -1);
    }

    /** The component of this column, which must be a structure. */
    public Column component(int slot) {
        return new Column(Stream.concat(path.stream(), Stream.of(slot)).toList(), ((Structure) type).typeAt(slot), -1);
    }

    public Column part(int partOffset, int length) {
        return new Column(path, ((Scalar) type).part(length), partOffset);
    }

    /** Whether it is all of one elementary slot of the row itself. */
    public boolean isDirect() {
        return path.size() == 1 && offset < 0 && type instanceof Scalar;
    }

    /** This column or, if it is a structure, its components at any depth. */
    public List<Column> leaves() {
        if (!(type instanceof Structure structure)) {
            return List.of(this);
        }
        return IntStream.range(0, structure.size())
                .mapToObj(slot -> component(slot).leaves())
                .flatMap(List::stream)
                .toList();
    }
}

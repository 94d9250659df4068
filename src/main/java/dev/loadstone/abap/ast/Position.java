package dev.loadstone.abap.ast;

/** A place in a routine's text. Lines and columns count from 1; {@link Inclusions} numbers the lines of includes. */
public record Position(int line, int column) implements Comparable<Position> {

    public static final Position START = new Position(1, 1);

    @Override
    public int compareTo(Position other) {
        return line != other.line ? Integer.compare(line, other.line) : Integer.compare(column, other.column);
    }
}

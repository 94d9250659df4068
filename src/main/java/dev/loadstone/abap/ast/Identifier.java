package dev.loadstone.abap.ast;

import java.util.List;

/** A name in upper case. Where it names a column of a table, it may be a path such as {@code HEAD-DOC}. */
public record Identifier(Position at, String text) implements Node {

    public List<String> path() {
        return List.of(text.split("-", -1));
    }

    @Override
    public String toString() {
        return text;
    }
}

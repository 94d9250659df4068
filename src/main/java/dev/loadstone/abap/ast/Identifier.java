package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A name in upper case. Where it names a column of a table, it may be a path such as {@code HEAD-DOC}.
 *
 * @param holder for a dynamic name such as {@code (name)}, what holds the name at run time
 */
public record Identifier(Position at, String text, @Nullable Expression holder) implements Node {

    public Identifier(Position at, String text) {
        this(at, text, null);
    }

    public boolean isDynamic() {
        return holder != null;
    }

    public List<String> path() {
        return List.of(text.split("-", -1));
    }

    @Override
    public String toString() {
        return text;
    }
}

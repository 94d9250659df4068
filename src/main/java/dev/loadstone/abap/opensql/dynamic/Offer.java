package dev.loadstone.abap.opensql.dynamic;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * ABAP data that the generated code can hand to a dynamic SELECT.
 *
 * @param written the expression, if it stands in the statement itself
 * @param path else its name in a clause's text; the body of a table ends in {@code []}
 * @param constant its value, if the compiler knows it
 */
public record Offer(
        @Nullable Expression written,
        String path,
        Type type,
        @Nullable Object constant) {}

package dev.loadstone.abap.ast;

import org.jspecify.annotations.Nullable;

/** {@code (name)}, {@code reference->(name)} or {@code owner=>name}, where the owner or the name is dynamic. */
public record DynamicName(
        Position at,
        @Nullable Expression reference,
        @Nullable Identifier owner,
        Identifier name) implements Node {}

package dev.loadstone.service.load.errors;

import org.jspecify.annotations.Nullable;

/**
 * Narrows the rows of an error stack.
 *
 * @param search a part of a value, of a value before its correction, or of the message; empty for all rows
 */
public record StackFilter(@Nullable ErrorCause cause, String search) {}

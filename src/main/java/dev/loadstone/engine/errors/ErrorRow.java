package dev.loadstone.engine.errors;

import dev.loadstone.engine.figures.LoadMessage;
import java.util.Map;

/**
 * A source row on its way to the error stack.
 *
 * @param held whether it has no fault of its own and only waits behind an earlier row of its key
 * @param texts the row as it was extracted
 */
public record ErrorRow(long position, boolean held, LoadMessage message, Map<String, String> texts) {}

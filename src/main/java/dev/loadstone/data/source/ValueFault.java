package dev.loadstone.data.source;

import dev.loadstone.model.value.Name;
import java.io.Serializable;
import java.util.Map;

/**
 * A source value that does not fit its field, which makes its row a row error.
 *
 * @param message quotes the value and gives the cause
 * @param texts the whole row as the API shows it, with the source's own text where a value did not fit
 */
public record ValueFault(int record, Name field, String message, Map<String, String> texts) implements Serializable {}

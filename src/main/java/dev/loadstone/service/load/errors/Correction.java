package dev.loadstone.service.load.errors;

import java.time.Instant;

/** One edit of a row on the error stack. */
public record Correction(String field, String oldText, String newText, String user, Instant at) {}

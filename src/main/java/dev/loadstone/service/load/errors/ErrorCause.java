package dev.loadstone.service.load.errors;

import dev.loadstone.model.problem.Place;

/**
 * What some rows of an error stack have in common.
 *
 * @param text their message, with an ellipsis in place of each quoted value
 */
public record ErrorCause(boolean held, Place where, int line, String text, long rows) {}

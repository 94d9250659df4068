package dev.loadstone.abap.runtime.host;

import dev.loadstone.model.problem.Place;

/**
 * Something that a routine reports.
 *
 * @param type ABAP's letter: I, S, W, E, A or X
 * @param record the row of the package, from 1, or 0 if it is about none
 */
public record RoutineMessage(String type, Place where, int line, int record, String text) {}

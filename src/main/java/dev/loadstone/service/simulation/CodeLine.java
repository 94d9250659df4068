package dev.loadstone.service.simulation;

import dev.loadstone.model.problem.Place;

/** A line of a routine, rule or library. The line is 0 for the place as a whole. */
public record CodeLine(Place where, int line) {}

/** Follows the rows of a key through a request, by running its packages again. */
package dev.loadstone.service.simulation.trace;

/** A simulation that stops in its routines. */
package dev.loadstone.service.simulation.debug;

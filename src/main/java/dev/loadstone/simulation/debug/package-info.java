/** A simulation that stops in its routines. */
package dev.loadstone.simulation.debug;

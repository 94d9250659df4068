/** Simulations that are kept as tests of their transformation. */
package dev.loadstone.simulation.kept;

/** Simulations that are kept as tests of their transformation. */
package dev.loadstone.service.simulation.kept;

/** Runs one package into a sink that stores nothing, to show what a load does to its rows. */
package dev.loadstone.service.simulation;

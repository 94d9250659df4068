/** Checks the query of a SELECT against the model, and sorts out what in it is ABAP data. */
package dev.loadstone.abap.opensql;

/** A routine's SELECT with its names resolved, and the one interface through which routines read stores. */
package dev.loadstone.abap.query;

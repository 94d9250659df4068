/** Passes over the typed tree that make routines faster and change no result. */
package dev.loadstone.abap.optimize;

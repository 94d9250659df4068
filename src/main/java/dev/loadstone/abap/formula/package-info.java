/** Checks BW formulas and turns them into the typed tree that routines use; also holds the functions that they call. */
package dev.loadstone.abap.formula;

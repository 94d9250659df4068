/** Runs the typed tree on symbols. The resulting graph says how each target field of any one source row is made. */
package dev.loadstone.abap.facts.symbolic;

/** Reads ABAP and BW formulas into the syntax tree, and says what is wrong with text that it cannot read. */
package dev.loadstone.abap.parse;

/** Reads ABAP and BW formulas into a syntax tree of records, and says what is wrong with text that it cannot read. */
package dev.loadstone.abap.syntax;

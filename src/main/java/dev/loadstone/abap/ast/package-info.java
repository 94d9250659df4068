/** The syntax tree of ABAP and of BW formulas, as records. Its names are not resolved yet. */
package dev.loadstone.abap.ast;

/** A transformation's rules as a generated class. Formulas and field routines are called in the compiled ABAP. */
package dev.loadstone.engine.rules;

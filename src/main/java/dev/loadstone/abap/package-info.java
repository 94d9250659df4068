/** The compiler of routines and formulas: from their text and the model to problems, or to code that a load runs. */
package dev.loadstone.abap;

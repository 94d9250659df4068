/** Makes routines and formulas follow a rename, and proves by their typed trees that they still mean the same. */
package dev.loadstone.abap.rename;

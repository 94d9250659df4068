/** Arithmetic in each of ABAP's calculation types. */
package dev.loadstone.abap.runtime.number;

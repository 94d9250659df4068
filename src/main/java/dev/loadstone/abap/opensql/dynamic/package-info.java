/** SELECTs whose clauses are parsed and checked when they run. */
package dev.loadstone.abap.opensql.dynamic;

/** Resolves the names, conditions and types that a routine has in variables, while it runs. */
package dev.loadstone.abap.dynamic;

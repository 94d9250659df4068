/** Resolves names and types against the model, collects the problems, and lowers the syntax tree to the typed tree. */
package dev.loadstone.abap.check;

/** The errors of a package, and which source rows they hold back. */
package dev.loadstone.engine.errors;

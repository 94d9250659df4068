/** Merges a package's rows that have equal keys. */
package dev.loadstone.engine.merge;

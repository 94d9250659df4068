/** What a package reports about itself. The figures of a request are their sums. */
package dev.loadstone.engine.figures;

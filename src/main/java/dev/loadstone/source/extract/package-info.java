/** The way into extraction: picks the reader that a source or store needs. */
package dev.loadstone.source.extract;

/** The way into extraction: picks the reader that a source or store needs. */
package dev.loadstone.data.source.extract;

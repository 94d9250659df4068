/** A file as a header and lines of cells, whatever its format. */
package dev.loadstone.data.source.file.grid;

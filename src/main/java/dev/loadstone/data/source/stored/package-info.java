/** Stores as sources: their rows, or what was published since a DTP's last delta. */
package dev.loadstone.data.source.stored;

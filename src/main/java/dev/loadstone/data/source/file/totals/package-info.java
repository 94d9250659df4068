/** Tells totals and footnotes from a file's real rows. */
package dev.loadstone.data.source.file.totals;

/** Rows kept in temporary files: for sources that cannot be read twice, and for grouping by a semantic key. */
package dev.loadstone.data.source.spool;

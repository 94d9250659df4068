/** The SQL that reads a source table, and the conversion of its columns. */
package dev.loadstone.data.source.table.query;

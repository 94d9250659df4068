/** Tables and views of other databases as sources. */
package dev.loadstone.data.source.table;

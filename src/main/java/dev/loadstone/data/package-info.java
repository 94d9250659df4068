/** Rows and where they lie: in memory, in sources and in stores. */
package dev.loadstone.data;

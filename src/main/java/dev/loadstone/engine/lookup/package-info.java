/** Everything that reads stores during a load: declared lookups, the SELECTs of routines, and their buffers. */
package dev.loadstone.engine.lookup;

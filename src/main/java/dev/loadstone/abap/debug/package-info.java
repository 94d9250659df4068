/** Reads the variables of running routines, and tests conditions on them, for the debugger and the trace. */
package dev.loadstone.abap.debug;

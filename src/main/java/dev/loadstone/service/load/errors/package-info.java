/** The error stack: source rows that could not be loaded, kept per DTP until they are corrected or discarded. */
package dev.loadstone.service.load.errors;

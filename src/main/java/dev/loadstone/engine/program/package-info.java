/** What is worked out once for a load and shared by its workers. */
package dev.loadstone.engine.program;

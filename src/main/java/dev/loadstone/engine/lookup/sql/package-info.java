/** The SQL text for a routine's SELECT. */
package dev.loadstone.engine.lookup.sql;

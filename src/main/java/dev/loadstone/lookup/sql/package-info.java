/** The SQL text for a routine's SELECT. */
package dev.loadstone.lookup.sql;

/** Field types, values and selections in PostgreSQL's terms, and rows in and out by binary COPY. */
package dev.loadstone.data.sql;

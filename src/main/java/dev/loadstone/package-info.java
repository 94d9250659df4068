/** Loadstone designs, runs and monitors BW-style data loads on PostgreSQL. */
package dev.loadstone;

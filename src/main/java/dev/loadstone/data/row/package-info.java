/** Rows as generated classes with typed fields, shared by sources, routines, lookups and stores. */
package dev.loadstone.data.row;

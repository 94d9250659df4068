/** What compiled routines run on: ABAP's values, conversions, internal tables, exceptions and budgets. */
package dev.loadstone.abap.runtime;

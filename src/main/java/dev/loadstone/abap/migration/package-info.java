/** Says of routines pasted from BW, without a model, whether they would run and what they need. */
package dev.loadstone.abap.migration;

/**
 * Runs a transformation's typed tree on symbols instead of rows. The result is a graph of {@link
 * dev.loadstone.abap.facts.Node}s that says how each target field of one arbitrary source row is made.
 */
package dev.loadstone.abap.facts;

/** Answers what a transformation's logic reads, sets and depends on, from the graph of its symbolic run. */
package dev.loadstone.abap.facts;

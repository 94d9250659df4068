/** The steps of a package in their order: start routine, rules, merge and end routine. */
package dev.loadstone.engine.steps;

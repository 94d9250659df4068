/** Decides what a request reads, and how that is cut into packages. */
package dev.loadstone.service.load.plan;

/** A request's life: plan, run, publish, resume, roll back. */
package dev.loadstone.service.load;

/** Rollbacks and deletions, with all that builds on them. */
package dev.loadstone.service.load.undo;

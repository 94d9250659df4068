/** Weighs a load against the earlier requests of its target, so that no row is doubled or lost. */
package dev.loadstone.service.load.history;

/** Runs one request: its locks and snapshot, its workers, and the transaction that publishes it. */
package dev.loadstone.service.load.run;

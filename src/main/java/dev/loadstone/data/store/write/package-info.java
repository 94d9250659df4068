/** Appends a request's packages, and activates them in one transaction. */
package dev.loadstone.data.store.write;

/** Creates, changes and drops a store's tables and reporting view. */
package dev.loadstone.data.store.schema;

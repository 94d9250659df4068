/** What each source key put into a store, kept so that a later change takes back exactly that. */
package dev.loadstone.data.store.contribution;

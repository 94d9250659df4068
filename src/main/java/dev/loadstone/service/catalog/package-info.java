/** Keeps the model: its drafts, its versions, and the active one that loads use. */
package dev.loadstone.service.catalog;

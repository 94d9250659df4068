/** The HTTP API. It has no rules of its own: it calls the services, which check roles. */
package dev.loadstone.app.api;

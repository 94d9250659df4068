/** Starts and stops the server: its home, its database, and the Spring application on top of them. */
package dev.loadstone.app.server;

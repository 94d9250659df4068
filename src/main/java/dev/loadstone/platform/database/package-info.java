/** The server's home folder and its PostgreSQL, private or existing: starting, checking, migrating and connecting. */
package dev.loadstone.platform.database;

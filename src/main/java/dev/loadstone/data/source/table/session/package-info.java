/** Drivers, logins and sessions of source databases. */
package dev.loadstone.data.source.table.session;

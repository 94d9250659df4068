/** What every service stands on: the database, users and the audit trail. */
package dev.loadstone.platform;

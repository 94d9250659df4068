/** Staged files: kept in the database as they were read, and cut into packages. */
package dev.loadstone.data.source.staging;

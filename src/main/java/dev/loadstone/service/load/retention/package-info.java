/** Removes old package detail, staged files and change logs, and nothing that a load still needs. */
package dev.loadstone.service.load.retention;

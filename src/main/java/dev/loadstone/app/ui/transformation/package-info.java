/** The editor of a transformation: its field mapping, rules, lookups and routines. */
package dev.loadstone.app.ui.transformation;

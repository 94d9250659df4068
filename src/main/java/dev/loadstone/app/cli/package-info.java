/** The command line: the server, clients of its API, and tools that need no server. */
package dev.loadstone.app.cli;

/** The entry points: screens, API, command line and server. They call services, which hold the rules and check roles. */
package dev.loadstone.app;

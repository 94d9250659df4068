/** What is kept of a request so that its packages can be read again. */
package dev.loadstone.service.load.replay;

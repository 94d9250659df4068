/** Takes one package from a source to a sink. It knows nothing of requests, threads or Spring. */
package dev.loadstone.engine;

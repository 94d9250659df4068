/** Runs a sample of a load under several settings, storing nothing, to find the fastest. */
package dev.loadstone.service.advice.trial;

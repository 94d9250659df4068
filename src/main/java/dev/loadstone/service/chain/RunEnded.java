package dev.loadstone.service.chain;

/** An application event. A run that is restarted ends more than once. */
public record RunEnded(ChainRun run) {}

package dev.loadstone.service.chain;

import java.time.Instant;

/** An application event, published once for each deadline by which a chain was not green. */
public record DeadlineMissed(Readiness readiness, Instant deadline) {}

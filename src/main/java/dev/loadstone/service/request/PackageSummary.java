package dev.loadstone.service.request;

import dev.loadstone.engine.figures.Figures;
import java.time.Instant;

/** A package as it stands. Its figures are zero while it runs; a red one has the times of the steps that it reached. */
public record PackageSummary(int number, String worker, RequestStatus status, Instant startedAt, Figures figures) {}

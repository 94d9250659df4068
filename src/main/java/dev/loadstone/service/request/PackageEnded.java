package dev.loadstone.service.request;

import dev.loadstone.engine.figures.Figures;

/** An application event, published on the worker's thread. */
public record PackageEnded(String dtp, RequestStatus status, Figures figures) {}

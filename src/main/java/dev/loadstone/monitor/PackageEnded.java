package dev.loadstone.monitor;

import dev.loadstone.engine.figures.Figures;

/** An application event, published on the worker's thread. */
public record PackageEnded(String dtp, Status status, Figures figures) {}

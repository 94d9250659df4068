package dev.loadstone.engine.steps;

import dev.loadstone.engine.errors.PackageErrors;

/** What the steps of one package note as they go. */
public record PackageState(PackageErrors errors, StepBalance balance, StepClock clock) {}

package dev.loadstone.engine;

/** What the steps of one package note as they go. */
record PackageState(PackageErrors errors, Balance balance, StepClock clock) {}

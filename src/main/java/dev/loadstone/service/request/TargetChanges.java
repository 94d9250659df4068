package dev.loadstone.service.request;

/** What publishing a request did to the rows of its target. */
public record TargetChanges(long inserted, long updated, long deleted, long unchanged) {}

package dev.loadstone.service.request;

/** An application event, published in the transaction that rolls the request back or gives it up. */
public record RequestRolledBack(RequestSummary request) {}

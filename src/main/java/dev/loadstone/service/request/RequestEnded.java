package dev.loadstone.service.request;

/** An application event, published in the transaction that turns the request green, red or cancelled. */
public record RequestEnded(RequestSummary request) {}

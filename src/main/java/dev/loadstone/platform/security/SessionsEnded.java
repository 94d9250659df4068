package dev.loadstone.platform.security;

/** An application event, published in the transaction that deletes a user, or changes the user's role or password. */
public record SessionsEnded(String user) {}

package dev.loadstone.platform.security;

import java.time.Instant;

public record User(String name, Role role, Instant createdAt) {}

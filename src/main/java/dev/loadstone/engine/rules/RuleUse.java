package dev.loadstone.engine.rules;

/** What part a rule has in a set of compiled rules. */
public enum RuleUse {
    REQUIRED,
    /** It runs, but can neither fail nor drop the row. */
    OPTIONAL,
    /** Its field stays initial. */
    UNUSED
}

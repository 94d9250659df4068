package dev.loadstone.abap.facts.symbolic;

/** Names a function by what it does to an input, for messages such as "looks up by QTY". */
public record Label(String verb) {}

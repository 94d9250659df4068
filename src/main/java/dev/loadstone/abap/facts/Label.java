package dev.loadstone.abap.facts;

/** Names a function by what it does to an input, for messages such as "looks up by QTY". */
record Label(String verb) {}

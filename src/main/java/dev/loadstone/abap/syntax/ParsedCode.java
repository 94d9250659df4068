package dev.loadstone.abap.syntax;

import java.util.List;

/** What the parser made of a text. Each statement that it could not read is a {@link Statement.Faulty} and a problem. */
public record ParsedCode(List<Statement> statements, List<CodeProblem> problems) {}

package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Statement;
import java.util.List;

/** What the parser made of a text. Each statement that it could not read is a {@link Statement.Faulty} and a problem. */
public record ParsedCode(List<Statement> statements, List<CodeProblem> problems) {}

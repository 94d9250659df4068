package dev.loadstone.abap.check;

import dev.loadstone.abap.syntax.CodeProblem;
import dev.loadstone.model.Problem;

/** A problem, and the text that it is in. */
public record Finding(CodePart part, CodeProblem problem) {
    public Problem toProblem() {
        return new Problem(
                part.object(), part.where(), problem.at().line(), problem.at().column(), problem.message());
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.model.problem.Problem;

/** A problem, and the text that it is in. */
public record LocatedProblem(SourceUnit part, CodeProblem problem) {
    public Problem toProblem() {
        return new Problem(
                problem.kind().code(),
                part.object(),
                part.where(),
                problem.at().line(),
                problem.at().column(),
                problem.message(),
                problem.subjects());
    }
}

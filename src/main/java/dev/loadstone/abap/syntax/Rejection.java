package dev.loadstone.abap.syntax;

import org.antlr.v4.runtime.ParserRuleContext;

/** Ends the reading of one statement with a problem. */
final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient CodeProblem problem;

    Rejection(CodeProblem problem) {
        super(problem.message(), null, false, false);
        this.problem = problem;
    }

    static Rejection syntax(ParserRuleContext part, String message) {
        return new Rejection(CodeProblem.syntax(Trees.at(part), message));
    }

    static Rejection unsupported(ParserRuleContext part, String message) {
        return new Rejection(CodeProblem.unsupported(Trees.at(part), message));
    }

    CodeProblem problem() {
        return problem;
    }
}

package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import org.antlr.v4.runtime.ParserRuleContext;

/** Ends the reading of one statement with a problem. */
final class ParseAborted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient CodeProblem problem;

    ParseAborted(CodeProblem problem) {
        super(problem.message(), null, false, false);
        this.problem = problem;
    }

    static ParseAborted syntax(ParserRuleContext part, String message) {
        return new ParseAborted(CodeProblem.syntax(ParseTrees.at(part), message));
    }

    static ParseAborted unsupported(ParserRuleContext part, String message) {
        return new ParseAborted(CodeProblem.unsupported(ParseTrees.at(part), message));
    }

    CodeProblem problem() {
        return problem;
    }
}

package dev.loadstone.abap.formula;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Position;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ends the check of one part of a formula. It has no problem if that of an inner part has been reported. */
final class FormulaFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable CodeProblem problem;

    FormulaFault(@Nullable CodeProblem problem) {
        super(null, null, false, false);
        this.problem = problem;
    }

    static FormulaFault expected(Position at, String wanted, String found) {
        return new FormulaFault(CodeProblem.syntax(at, "Expected " + wanted + ", but found " + found + "."));
    }

    Optional<CodeProblem> problem() {
        return Optional.ofNullable(problem);
    }
}

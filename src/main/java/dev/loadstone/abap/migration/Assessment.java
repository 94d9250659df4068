package dev.loadstone.abap.migration;

import dev.loadstone.abap.ast.CodeProblem;
import java.util.List;

/** What the check found in one routine. Each need is also a problem of the kind {@code unknown-name}. */
public record Assessment(List<CodeProblem> problems, List<Need> needs) {

    public enum Verdict {
        RUNS("runs as it is"),
        NEEDS_NAMES("runs once its names are defined"),
        UNSUPPORTED("uses unsupported ABAP"),
        FAULTY("has syntax errors");

        private final String phrase;

        Verdict(String phrase) {
            this.phrase = phrase;
        }

        public String phrase() {
            return phrase;
        }
    }

    public Verdict verdict() {
        if (has(CodeProblem.Kind.UNSUPPORTED)) {
            return Verdict.UNSUPPORTED;
        } else if (has(CodeProblem.Kind.SYNTAX)) {
            return Verdict.FAULTY;
        }
        return problems.isEmpty() ? Verdict.RUNS : Verdict.NEEDS_NAMES;
    }

    private boolean has(CodeProblem.Kind kind) {
        return problems.stream().anyMatch(problem -> problem.kind() == kind);
    }
}

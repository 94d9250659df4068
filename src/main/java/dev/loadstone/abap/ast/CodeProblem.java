package dev.loadstone.abap.ast;

import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.util.List;

/** One fault in a piece of ABAP or a formula. Its subjects are the name that is unknown, and where it was looked for. */
public record CodeProblem(Position at, Kind kind, String message, List<Name> subjects) {

    public enum Kind {
        SYNTAX,
        UNSUPPORTED,
        UNKNOWN_NAME;

        public ProblemCode code() {
            return switch (this) {
                case SYNTAX -> ProblemCode.SYNTAX;
                case UNSUPPORTED -> ProblemCode.UNSUPPORTED;
                case UNKNOWN_NAME -> ProblemCode.UNKNOWN_NAME;
            };
        }

        /** The word that the API and the migration report use. */
        public String word() {
            return Words.of(code());
        }
    }

    public static CodeProblem syntax(Position at, String message) {
        return new CodeProblem(at, Kind.SYNTAX, message, List.of());
    }

    public static CodeProblem unsupported(Position at, String message) {
        return new CodeProblem(at, Kind.UNSUPPORTED, message, List.of());
    }

    public static CodeProblem unknownName(Position at, String message, String... subjects) {
        return new CodeProblem(at, Kind.UNKNOWN_NAME, message, Name.listOf(subjects));
    }
}

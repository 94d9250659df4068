package dev.loadstone.abap.ast;

import java.util.Locale;

/** One fault in a piece of ABAP or a formula. */
public record CodeProblem(Position at, Kind kind, String message) {

    public enum Kind {
        SYNTAX,
        UNSUPPORTED,
        UNKNOWN_NAME;

        /** The word that the API and the migration report use. */
        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public static CodeProblem syntax(Position at, String message) {
        return new CodeProblem(at, Kind.SYNTAX, message);
    }

    public static CodeProblem unsupported(Position at, String message) {
        return new CodeProblem(at, Kind.UNSUPPORTED, message);
    }

    public static CodeProblem unknownName(Position at, String message) {
        return new CodeProblem(at, Kind.UNKNOWN_NAME, message);
    }
}

package dev.loadstone.app.api.http;

import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Words;

/** A member of {@code problems}. */
public record ProblemReply(String object, String where, int line, int column, String message, String code) {
    public static ProblemReply of(Problem problem) {
        return new ProblemReply(
                problem.object(),
                problem.where().toString(),
                problem.line(),
                problem.column(),
                problem.message(),
                Words.of(problem.code()));
    }
}

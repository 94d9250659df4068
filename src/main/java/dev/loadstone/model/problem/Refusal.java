package dev.loadstone.model.problem;

import java.util.List;

/** Input that cannot be accepted as it is. The message is written for the user. */
public class Refusal extends RuntimeException {
    private final transient List<Problem> problems;

    public Refusal(String detail) {
        this(detail, List.of());
    }

    public Refusal(List<Problem> problems) {
        this(summary(problems), problems);
    }

    public Refusal(String detail, List<Problem> problems) {
        super(detail);
        this.problems = List.copyOf(problems);
    }

    private static String summary(List<Problem> problems) {
        return problems.size() == 1
                ? problems.get(0).toString()
                : problems.size() + " problems, the first: " + problems.get(0);
    }

    public List<Problem> problems() {
        return problems;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}

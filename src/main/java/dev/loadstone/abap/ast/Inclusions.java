package dev.loadstone.abap.ast;

import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;

/**
 * The INCLUDE statements that one program has expanded. Each gets a block of line numbers above those that any text can
 * have, so one number says both which text a statement is in and where, in all phases. Numbers are decoded only to be
 * shown. Nothing is added once the program has been checked.
 */
public final class Inclusions {
    public static final int MOST = 1000;
    private static final int LINES_PER_TEXT = 1 << 20;

    private final List<Inclusion> expanded = new ArrayList<>();

    private record Inclusion(Name library, Position statement) {}

    public static boolean isIncluded(int line) {
        return line >= LINES_PER_TEXT;
    }

    /** The line as it is counted in its own text. */
    public static int inText(int line) {
        return line % LINES_PER_TEXT;
    }

    public boolean isFull() {
        return expanded.size() == MOST;
    }

    /** Returns the number of the included text's first line. */
    public int add(Name library, Position statement) {
        expanded.add(new Inclusion(library, statement));
        return expanded.size() * LINES_PER_TEXT + 1;
    }

    /** The includes that a line lies in, innermost first. */
    public List<Name> around(int line) {
        List<Name> libraries = new ArrayList<>();
        for (int inner = line; isIncluded(inner); inner = of(inner).statement().line()) {
            libraries.add(of(inner).library());
        }
        return libraries;
    }

    public List<Name> libraries() {
        return expanded.stream().map(Inclusion::library).distinct().toList();
    }

    /** The text that the line is in, where {@code own} is the one that does the including. */
    public Place placeOf(int line, Place own) {
        return isIncluded(line) ? Place.LIBRARY.child(of(line).library()) : own;
    }

    /** The position itself or, inside an include, that of the outermost INCLUDE. */
    public Position outermost(Position at) {
        return isIncluded(at.line()) ? outermost(of(at.line()).statement()) : at;
    }

    public int outermost(int line) {
        return isIncluded(line) ? outermost(of(line).statement()).line() : line;
    }

    /** An include is checked where it is used, so its problem is one of the INCLUDE statement. */
    public CodeProblem atStatement(CodeProblem problem) {
        int line = problem.at().line();
        if (!isIncluded(line)) {
            return problem;
        }
        String message = "In the include " + of(line).library() + ", line " + inText(line) + ": " + problem.message();
        return new CodeProblem(outermost(problem.at()), problem.kind(), message, problem.subjects());
    }

    private Inclusion of(int line) {
        return expanded.get(line / LINES_PER_TEXT - 1);
    }
}

package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Position;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects problems, each once, although a chain or a macro may lead to it many times. */
final class ProblemCollector {
    private final Set<CodeProblem> found = new LinkedHashSet<>();

    void add(CodeProblem problem) {
        found.add(problem);
    }

    /** Gives up on text that is plainly not ABAP, so that it costs little time. */
    void stopIfTooMany(Position at) {
        if (found.size() >= ParserLimits.PROBLEMS) {
            throw new ParseAborted(CodeProblem.syntax(at, "There are too many problems; the rest was not read."));
        }
    }

    List<CodeProblem> inOrder() {
        return found.stream().sorted(Comparator.comparing(CodeProblem::at)).toList();
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.syntax.CodeProblem;
import dev.loadstone.abap.syntax.Position;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.Spelling;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Ends the checking of one statement. It has no problem where the cause has been reported already. */
final class Rejected extends RuntimeException {
    private final transient @Nullable CodeProblem problem;

    private Rejected(@Nullable CodeProblem problem) {
        super(null, null, false, false);
        this.problem = problem;
    }

    static Rejected fault(Position at, String message) {
        return new Rejected(CodeProblem.syntax(at, message));
    }

    static Rejected expected(Position at, String wanted, Type found) {
        return found == Generic.UNKNOWN ? silently() : fault(at, "Expected " + wanted + ", found type " + found + ".");
    }

    static Rejected unsupported(Position at, String what) {
        return new Rejected(CodeProblem.unsupported(at, what + " is not supported."));
    }

    static Rejected refused(Position at, String message) {
        return new Rejected(CodeProblem.unsupported(at, message));
    }

    /** Such as "Unknown type FOO. Did you mean FOOD?" */
    static Rejected unknown(Position at, String kind, String name, Collection<?> known) {
        return new Rejected(
                CodeProblem.unknownName(at, "Unknown " + kind + " " + name + "." + Spelling.hint(name, known)));
    }

    static Rejected silently() {
        return new Rejected(null);
    }

    @Nullable
    CodeProblem problem() {
        return problem;
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.Spelling;
import java.util.Collection;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Ends the checking of one statement. It has no problem where the cause has been reported already. */
final class CheckAborted extends RuntimeException {
    private final transient Supplier<@Nullable CodeProblem> problem;

    private CheckAborted(Supplier<@Nullable CodeProblem> problem) {
        super(null, null, false, false);
        this.problem = problem;
    }

    static CheckAborted fault(Position at, String message) {
        return new CheckAborted(() -> CodeProblem.syntax(at, message));
    }

    static CheckAborted expected(Position at, String wanted, Type found) {
        return found == Generic.UNKNOWN ? silently() : fault(at, "Expected " + wanted + ", found type " + found + ".");
    }

    static CheckAborted unsupported(Position at, String what) {
        return new CheckAborted(() -> CodeProblem.unsupported(at, what + " is not supported."));
    }

    static CheckAborted refused(Position at, String message) {
        return new CheckAborted(() -> CodeProblem.unsupported(at, message));
    }

    /** Such as "Unknown type FOO. Did you mean FOOD?" The hint is costly, and a mere try never asks for it. */
    static CheckAborted unknown(Position at, String kind, String name, Collection<?> known) {
        return new CheckAborted(() ->
                CodeProblem.unknownName(at, "Unknown " + kind + " " + name + "." + Spelling.hint(name, known), name));
    }

    static CheckAborted silently() {
        return new CheckAborted(() -> null);
    }

    @Nullable
    CodeProblem problem() {
        return problem.get();
    }
}

package dev.loadstone.abap.ir;

import dev.loadstone.abap.type.ClassType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A typed statement. */
public sealed interface Step {
    /** Only decides which steps run: it has no target, and no value that is evaluated just for its effect. */
    sealed interface Control extends Step {}

    /** One statement of the user's: the place for line numbers and for a debugger's hooks. */
    record At(int line, List<Step> steps) implements Control {}

    /** Copies a value of a compatible type; a generic target converts it. */
    record Assign(Value target, Value value) implements Step {}

    /** Makes a pointer stand for a data object, or with null for nothing. */
    record Bind(Value.Var pointer, @Nullable Value object) implements Step {}

    record Evaluate(Value value) implements Step {}

    record If(List<Branch> branches, List<Step> otherwise) implements Control {}

    /** A loop that tests its condition before each pass. The line is 0 inside an expression. */
    record While(int line, Value condition, List<Step> body) implements Control {}

    /**
     * A loop over a table's rows.
     *
     * @param cursor a temporary that holds the {@link Cursor}
     * @param key the equalities of the WHERE that the table can look up; {@code where} is the rest
     * @param target the work area or field symbol that {@code take} sets to the row, for passes that want to know
     * @param isStatement whether it is a LOOP statement, which sets sy-tabix and sy-subrc
     * @param step with one, a bound may be {@link Cursor#NO_BOUND}
     */
    record Loop(
            int line,
            Variable cursor,
            Value table,
            Value from,
            Value to,
            Value.@Nullable KeyValues key,
            @Nullable Value where,
            @Nullable Value target,
            List<Step> take,
            List<Step> body,
            boolean isStatement,
            @Nullable Value step)
            implements Control {
        /** Over all rows, leaving the system fields alone. */
        public static Loop overAll(int line, Variable cursor, Value table, List<Step> body) {
            return new Loop(
                    line,
                    cursor,
                    table,
                    Calls.integer(1),
                    Calls.integer(Integer.MAX_VALUE),
                    null,
                    null,
                    null,
                    List.of(),
                    body,
                    false,
                    null);
        }
    }

    /** The cleanup runs when an exception passes that no handler takes. */
    record Try(List<Step> body, List<Handler> handlers, List<Step> cleanup) implements Control {}

    /** The last steps run however the body is left. */
    record Finally(List<Step> body, List<Step> last) implements Control {}

    /** Steps that change nothing of the program's, so that whatever goes wrong in them only ends them. */
    record Attempt(List<Step> body) implements Control {}

    /** Throws an {@link AbapException}. */
    record Raise(Value exception) implements Control {}

    /** Runs the frame that the temporary holds. */
    record Invoke(Variable frame, Subprogram subprogram) implements Control {}

    /** BREAK-POINT, which only a debugger heeds. */
    record BreakPoint() implements Control {}

    /** EXIT and CONTINUE belong to the innermost {@link While} or {@link Loop}. */
    enum Jump implements Control {
        EXIT,
        CONTINUE,
        RETURN
    }

    /** The line is 0 where the branch is no statement of its own. */
    record Branch(int line, Value condition, List<Step> body) {}

    /** The temporary takes the exception. */
    record Handler(List<ClassType> classes, Variable exception, List<Step> body) {}

    static Step when(Value condition, Step... body) {
        return when(condition, List.of(body), List.of());
    }

    static Step when(Value condition, List<Step> body, List<Step> otherwise) {
        return new If(List.of(new Branch(0, condition, body)), otherwise);
    }

    static List<Step> concat(List<Step> first, List<Step> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}

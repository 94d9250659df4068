package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.abap.query.ReadFailure;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.model.problem.Place;
import org.jspecify.annotations.Nullable;

/** One call of a routine, FORM, function module or method. The generated subclass has its variables as fields. */
public abstract class Frame {
    protected final Run run;
    /** The line of the statement that is running, as {@link Inclusions} numbers it. */
    protected int line;

    private @Nullable Frame caller;
    private String classicException = "";

    protected Frame(Run run) {
        this.run = run;
    }

    /** The part that holds the code, such as {@code start}. */
    public abstract Place part();

    protected abstract Inclusions inclusions();

    /** The text that the running statement is in: the part, or an include. */
    public final Place where() {
        return inclusions().placeOf(line, part());
    }

    /** The result says how the statements were left, which matters only among the generated methods. */
    protected abstract int body();

    protected abstract int epilogue();

    public final void call() {
        caller = run.push(this);
        try {
            body();
            epilogue();
        } catch (AbapException exception) {
            leave(exception);
            if (caller == null) {
                run.routineFailed();
            }
            throw exception;
        } catch (ReadFailure failure) {
            throw ended(failure.getMessage());
        } catch (IndexOutOfBoundsException | ClassCastException | ArithmeticException fault) {
            throw ended("An internal error ended the statement: " + fault.getMessage());
        } catch (StackOverflowError | OutOfMemoryError exhausted) {
            // The budgets should come first. This is for what they cannot see, such as a regular expression's stack.
            throw ended("The routine needs more memory than the server can give it");
        } finally {
            run.pop(caller);
        }
    }

    private AbapException ended(String reason) {
        AbapException exception = AbapException.fatal(reason);
        leave(exception);
        return exception;
    }

    /** An include is left as a called procedure is, so that the message names both lines. */
    private void leave(AbapException exception) {
        if (Inclusions.isIncluded(line) && !exception.hasLeftACall()) {
            exception.leave(where(), line());
        }
        exception.leave(part(), inclusions().outermost(line));
    }

    public final int line() {
        return Inclusions.inText(line);
    }

    public final @Nullable Frame caller() {
        return caller;
    }

    final void raise(String exception) {
        classicException = exception;
    }

    /** The name in the RAISE that ended the call, or empty text. */
    public final String raised() {
        return classicException;
    }
}

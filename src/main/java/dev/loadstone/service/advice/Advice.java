package dev.loadstone.service.advice;

import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One finding, and what to do about it.
 *
 * @param object what is to be changed
 * @param where its part, such as {@code end} or {@code lookups.MAT}
 * @param line 0 where the part is no code
 * @param millis what the statement or its step cost in the last run, if that is known
 * @param index the index that would help, for {@code missing-index}
 */
public record Advice(
        AdviceCode code,
        ObjectId object,
        Place where,
        int line,
        String message,
        String fix,
        @Nullable Double millis,
        @Nullable Index index) {

    public record Index(Name store, List<Name> fields) {}

    static Advice of(AdviceCode code, ObjectId object, Place where, int line, String message, String fix) {
        return new Advice(code, object, where, line, message, fix, null, null);
    }

    Advice measured(double cost, String remark) {
        return new Advice(code, object, where, line, (message + " " + remark).strip(), fix, cost, index);
    }

    Advice with(Index proposed) {
        return new Advice(code, object, where, line, message, fix, millis, proposed);
    }
}

package dev.loadstone.model.plan;

import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Conversion;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Spelling;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the problems of one transformation while its names are resolved. */
final class PlanProblems {
    private final Name transformation;
    // A common rule is resolved once per rule group, but is one fault.
    private final Set<Problem> problems = new LinkedHashSet<>();

    PlanProblems(Name transformation) {
        this.transformation = transformation;
    }

    void add(ProblemCode code, Place where, String message, Name... subjects) {
        problems.add(Problem.of(code, transformation, where, message, subjects));
    }

    /** The named field of the owner, or null after reporting that it has none. */
    @Nullable
    Field field(Place where, Name owner, List<Field> fields, Name name) {
        Field field = Field.find(fields, name).orElse(null);
        if (name.toString().isEmpty()) {
            add(ProblemCode.MISSING, where, "No field of " + owner + " is chosen.");
        } else if (field == null) {
            add(
                    ProblemCode.UNKNOWN_NAME,
                    where,
                    owner + " has no field " + name + "." + Spelling.hint(name, Field.names(fields)),
                    owner,
                    name);
        }
        return field;
    }

    boolean convertible(Place where, Name name, FieldType from, FieldType to) {
        boolean possible = new Conversion(from, to).isPossible();
        if (!possible) {
            add(
                    ProblemCode.TYPE_MISMATCH,
                    where,
                    name + " is " + from + ", which cannot be converted to " + to + ".",
                    name);
        }
        return possible;
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }
}

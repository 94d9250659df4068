package dev.loadstone.model.plan;

import dev.loadstone.model.problem.Problem;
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

    void add(String where, String message) {
        problems.add(Problem.of(transformation, where, message));
    }

    /** The named field of the owner, or null after reporting that it has none. */
    @Nullable
    Field field(String where, Name owner, List<Field> fields, Name name) {
        Field field = Field.find(fields, name).orElse(null);
        if (field == null) {
            add(where, owner + " has no field " + name + "." + Spelling.hint(name, Field.names(fields)));
        }
        return field;
    }

    boolean convertible(String where, Name name, FieldType from, FieldType to) {
        boolean possible = new Conversion(from, to).isPossible();
        if (!possible) {
            add(where, name + " is " + from + ", which cannot be converted to " + to + ".");
        }
        return possible;
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }
}

package dev.loadstone.model.check;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Spelling;
import dev.loadstone.model.value.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Collects the problems of one object, and makes the checks that several kinds share. */
final class ProblemReport {
    private final Model model;
    private final Definition definition;
    private final List<Problem> problems = new ArrayList<>();

    ProblemReport(Model model, Definition definition) {
        this.model = model;
        this.definition = definition;
    }

    void add(String where, String message) {
        problems.add(Problem.of(definition.name(), where, message));
    }

    void addAll(List<Problem> more) {
        problems.addAll(more);
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    boolean checkName(String where, Name name) {
        if (name.toString().isEmpty()) {
            add(where, "The name is missing.");
        } else if (!name.isLegal()) {
            add(
                    where,
                    InvalidValue.quote(name.toString()) + " is no name. Use letters, digits and _, at most "
                            + Name.MAX_LENGTH + ".");
        }
        return name.isLegal();
    }

    void checkRange(String where, long value, long least, long most) {
        if (value < least || value > most) {
            add(where, where + " must be from " + least + " to " + most + ", not " + value + ".");
        }
    }

    /** The named object, or nothing after reporting that there is none. */
    Optional<Definition> resolve(String where, ObjectKind kind, Name name) {
        Optional<Definition> found = model.find(new ObjectId(kind, name));
        if (name.toString().isEmpty()) {
            add(where, "The " + Words.of(kind) + " is missing.");
        } else if (found.isEmpty()) {
            List<Name> others = model.all().stream()
                    .filter(other -> other.kind() == kind)
                    .map(Definition::name)
                    .toList();
            add(where, "There is no " + Words.of(kind) + " " + name + "." + Spelling.hint(name, others));
        }
        return found;
    }

    /** The named field, or nothing after reporting that there is none. An owner without fields has its own problem. */
    Optional<Field> field(String where, Name owner, List<Field> fields, Name name) {
        Optional<Field> found = Field.find(fields, name);
        if (name.toString().isEmpty()) {
            add(where, "The field is missing.");
        } else if (found.isEmpty() && !fields.isEmpty()) {
            add(where, owner + " has no field " + name + "." + Spelling.hint(name, Field.names(fields)));
        }
        return found;
    }

    /** Whether each name is one of the fields, and is listed once. */
    boolean checkFieldList(String where, Name owner, List<Field> fields, List<Name> names) {
        Set<Name> seen = new HashSet<>();
        boolean sound = true;
        for (Name name : names) {
            if (seen.add(name)) {
                sound &= field(where, owner, fields, name).isPresent();
            } else {
                add(where, name + " is listed twice.");
                sound = false;
            }
        }
        return sound;
    }
}

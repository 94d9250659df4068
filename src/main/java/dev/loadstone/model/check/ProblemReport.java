package dev.loadstone.model.check;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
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

    void add(ProblemCode code, Place where, String message, Name... subjects) {
        problems.add(Problem.of(code, definition.name(), where, message, subjects));
    }

    void addAll(List<Problem> more) {
        problems.addAll(more);
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    boolean checkName(Place where, Name name) {
        if (name.toString().isEmpty()) {
            add(ProblemCode.MISSING, where, "The name is missing.");
        } else if (!name.isLegal()) {
            add(
                    ProblemCode.INVALID_NAME,
                    where,
                    InvalidValue.quote(name.toString()) + " is no name. Use " + Name.RULE + ".");
        }
        return name.isLegal();
    }

    void checkRange(Place where, long value, long least, long most) {
        if (value < least || value > most) {
            add(
                    ProblemCode.INVALID_VALUE,
                    where,
                    where + " must be from " + least + " to " + most + ", not " + value + ".");
        }
    }

    /** The named object, or nothing after reporting that there is none. */
    Optional<Definition> resolve(Place where, ObjectKind kind, Name name) {
        Optional<Definition> found = model.find(new ObjectId(kind, name));
        if (name.toString().isEmpty()) {
            add(ProblemCode.MISSING, where, "The " + Words.of(kind) + " is missing.");
        } else if (found.isEmpty()) {
            List<Name> others = model.all().stream()
                    .filter(other -> other.kind() == kind)
                    .map(Definition::name)
                    .toList();
            add(
                    ProblemCode.UNKNOWN_NAME,
                    where,
                    "There is no " + Words.of(kind) + " " + name + "." + Spelling.hint(name, others),
                    name);
        }
        return found;
    }

    /** The named field, or nothing after reporting that there is none. An owner without fields has its own problem. */
    Optional<Field> field(Place where, Name owner, List<Field> fields, Name name) {
        Optional<Field> found = Field.find(fields, name);
        if (name.toString().isEmpty()) {
            add(ProblemCode.MISSING, where, "The field is missing.");
        } else if (found.isEmpty() && !fields.isEmpty()) {
            add(
                    ProblemCode.UNKNOWN_NAME,
                    where,
                    owner + " has no field " + name + "." + Spelling.hint(name, Field.names(fields)),
                    owner,
                    name);
        }
        return found;
    }

    /** Whether each name is one of the fields, and is listed once. */
    boolean checkFieldList(Place where, Name owner, List<Field> fields, List<Name> names) {
        Set<Name> seen = new HashSet<>();
        boolean sound = true;
        for (Name name : names) {
            if (seen.add(name)) {
                sound &= field(where, owner, fields, name).isPresent();
            } else {
                add(ProblemCode.DUPLICATE, where, name + " is listed twice.", name);
                sound = false;
            }
        }
        return sound;
    }
}

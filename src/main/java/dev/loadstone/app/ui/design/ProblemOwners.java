package dev.loadstone.app.ui.design;

import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Name;
import java.util.Arrays;
import java.util.Optional;

/** Tells which of the objects of one name a problem belongs to. */
final class ProblemOwners {
    private ProblemOwners() {}

    static boolean mayHave(ObjectKind kind, Problem problem) {
        return switch (problem.where().split("\\.", 2)[0]) {
            case "source", "target", "lookups", "rules", "groups", "global", "global-2", "start", "end", "expert" ->
                kind == ObjectKind.TRANSFORMATION;
            case "transformation", "package-size", "workers", "filter", "semantic-key", "errors" ->
                kind == ObjectKind.DTP;
            case "fields",
                    "key",
                    "of",
                    "indexes",
                    "partitions",
                    "time-dependent",
                    "file",
                    "table",
                    "appended",
                    "exit" -> kind.sharesNamespaceWith(ObjectKind.STORE);
            default -> true;
        };
    }

    static String describe(Model model, Problem problem) {
        return find(model, problem)
                        .map(owner -> Formats.word(owner.kind()) + " ")
                        .orElse("")
                + problem.object();
    }

    static Optional<ObjectId> find(Model model, Problem problem) {
        return Arrays.stream(ObjectKind.values())
                .filter(kind -> mayHave(kind, problem))
                .map(kind -> new ObjectId(kind, Name.of(problem.object())))
                .filter(id -> model.find(id).isPresent())
                .findFirst();
    }
}

package dev.loadstone.abap.rename;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.rename.DefinitionRenamer;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.rename.RenameObstacles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A model after a rename, with its routines and formulas. Only objects without an obstacle mean what they did. */
public record RenamedModel(Rename rename, Model after, List<ObjectProblem> obstacles) {

    public static RenamedModel of(Model before, Rename rename) {
        return of(before, rename, before.all());
    }

    /** The code of the model's other objects follows only as far as these may need it. */
    public static RenamedModel of(Model before, Rename given, Collection<Definition> wanted) {
        Rename rename = given.within(before);
        Model after = new DefinitionRenamer(rename, before).model();
        RenameObstacles declared = new RenameObstacles(rename, before);
        List<ObjectProblem> obstacles = new ArrayList<>();
        for (Definition object : wanted) {
            declared.in(object).forEach(problem -> obstacles.add(new ObjectProblem(object.id(), problem)));
        }
        if (rename.kind() == ObjectKind.AREA) {
            AreaRenamer area = new AreaRenamer(rename, before);
            wanted.forEach(object -> obstacles.addAll(area.obstaclesIn(object)));
            return new RenamedModel(
                    rename,
                    Model.EMPTY.with(after.all().stream().map(area::follow).toList()),
                    obstacles);
        }
        if (!obstacles.isEmpty() || !reachesCode(rename.kind())) {
            return new RenamedModel(rename, after, obstacles);
        }
        Set<ObjectId> ids = wanted.stream().map(Definition::id).collect(Collectors.toSet());
        Map<ObjectId, CodeRenamer> renamers = new LinkedHashMap<>();
        for (Definition old : before.all()) {
            boolean shared = old.kind() == ObjectKind.LIBRARY || old.kind() == ObjectKind.SOURCE;
            if ((shared || ids.contains(old.id())) && hasCode(old)) {
                Definition renamed = after.find(rename.object(old.id())).orElseThrow();
                renamers.put(old.id(), new CodeRenamer(rename, before, old, renamed));
            }
        }
        Model followed = follow(after, renamers.values());
        renamers.forEach((id, renamer) -> {
            if (ids.contains(id)) {
                renamer.obstacle(followed).ifPresent(obstacles::add);
            }
        });
        return new RenamedModel(rename, followed, obstacles.stream().distinct().toList());
    }

    /** Code that takes a type from a library shows its faults only once that library has followed. */
    private static Model follow(Model start, Collection<CodeRenamer> renamers) {
        Model model = start;
        for (boolean improved = true; improved; ) {
            improved = false;
            for (CodeRenamer renamer : renamers) {
                if (renamer.improve(model)) {
                    model = model.with(List.of(renamer.definition()));
                    improved = true;
                }
            }
        }
        return model;
    }

    private static boolean hasCode(Definition definition) {
        return CodePart.of(definition).stream().anyMatch(part -> !part.code().isBlank());
    }

    private static boolean reachesCode(ObjectKind kind) {
        return switch (kind) {
            case SOURCE, STORE, DTP, LIBRARY -> true;
            case CONNECTION, AREA, TRANSFORMATION, CHAIN -> false;
        };
    }

    /** What has become of an object of the model before. */
    public Definition successorOf(Definition old) {
        return after.find(rename.object(old.id())).orElseThrow();
    }
}

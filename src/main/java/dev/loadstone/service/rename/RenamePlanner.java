package dev.loadstone.service.rename;

import dev.loadstone.abap.rename.ObjectProblem;
import dev.loadstone.abap.rename.RenamedModel;
import dev.loadstone.model.check.ModelChecker;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.rename.DefinitionRenamer;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.yaml.ParsedModel;
import dev.loadstone.service.catalog.ActiveModel;
import dev.loadstone.service.catalog.Edit;
import dev.loadstone.service.catalog.ModelRename;
import dev.loadstone.service.catalog.WorkingCopy;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Works out what a rename makes of the active model and of the drafts, and what stands in its way there. */
final class RenamePlanner {

    private final ActiveModel active;
    private final List<WorkingCopy> drafts;
    private final Rename rename;
    private final Set<Problem> problems = new LinkedHashSet<>();
    private final ModelRename change;

    RenamePlanner(ActiveModel active, List<WorkingCopy> drafts, ModelChecker checker, Rename rename) {
        this.active = active;
        this.drafts = drafts;
        this.rename = rename;
        RenamedModel renamed = RenamedModel.of(active.model(), rename);
        renamed.obstacles().forEach(obstacle -> problems.add(obstacle.problem()));
        change = new ModelRename(rename, active, renamed.after(), renamedDrafts());
        if (problems.isEmpty()) {
            check(checker);
        }
    }

    ModelRename change() {
        return change;
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    private List<Edit> renamedDrafts() {
        // Where a draft has lost the field, as by typing over it, the other drafts still mean the active one's.
        List<Definition> definitions = drafts.stream()
                .map(RenamePlanner::definitionOf)
                .filter(draft -> !lacksField(draft))
                .toList();
        RenamedModel renamed = RenamedModel.of(active.model().with(definitions), rename, definitions);
        DefinitionRenamer declared = new DefinitionRenamer(rename, active.model());
        List<Edit> edits = new ArrayList<>();
        for (WorkingCopy copy : drafts) {
            Definition draft = definitionOf(copy);
            edits.add(new Edit(copy, lacksField(draft) ? declared.of(draft) : renamed.successorOf(draft)));
            renamed.obstacles().stream()
                    .filter(obstacle -> obstacle.object().equals(copy.id()))
                    .map(ObjectProblem::problem)
                    .filter(problem -> !problems.contains(problem))
                    .forEach(problem -> problems.add(inDraft(copy, problem)));
        }
        return edits;
    }

    private boolean lacksField(Definition draft) {
        return draft.kind() == rename.kind()
                && rename.owners().contains(draft.name())
                && !Field.names(active.model()
                                .with(List.of(draft))
                                .extractedFields(draft.name())
                                .orElse(List.of()))
                        .contains(rename.from());
    }

    private static Definition definitionOf(WorkingCopy copy) {
        return copy.definition().orElseThrow();
    }

    private static Problem inDraft(WorkingCopy copy, Problem problem) {
        return new Problem(
                problem.code(),
                problem.object(),
                problem.where(),
                problem.line(),
                problem.column(),
                "In the draft by " + Objects.requireNonNull(copy.draft()).savedBy() + ": " + problem.message(),
                problem.subjects());
    }

    /** An object that is faulty already, as after an upgrade, may be renamed with its faults. */
    private void check(ModelChecker checker) {
        for (Definition old : change.changed()) {
            List<Problem> now = checker.check(change.after(), ParsedModel.of(List.of(change.successorOf(old))));
            if (!now.isEmpty()) {
                List<ProblemCode> known = checker.check(active.model(), ParsedModel.of(List.of(old))).stream()
                        .map(Problem::code)
                        .toList();
                now.stream().filter(problem -> !known.contains(problem.code())).forEach(problems::add);
            }
        }
    }
}

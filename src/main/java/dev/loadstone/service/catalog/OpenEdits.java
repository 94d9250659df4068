package dev.loadstone.service.catalog;

import dev.loadstone.abap.rename.RenamedModel;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.RequiresSupport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Lets what an open editor holds, saved or not, follow the renames that have come since it was opened. */
@Service
@RequiresSupport
public class OpenEdits {

    private final RenameLog log;
    private final PastDefinitions past;
    private final WorkingCopies copies;

    /**
     * An edit in today's names.
     *
     * @param lastRename the number of the last rename that it has followed
     * @param renames those that have changed it
     * @param edit its base is the stored state, unless that has been changed by more than renames
     * @param obstacles where its content may no longer mean what it meant
     */
    public record Followed(long lastRename, List<PastRename> renames, Edit edit, List<Problem> obstacles) {}

    private record Course(Definition end, List<PastRename> changedBy, List<Problem> obstacles) {}

    OpenEdits(RenameLog log, PastDefinitions past, WorkingCopies copies) {
        this.log = log;
        this.past = past;
        this.copies = copies;
    }

    /** Ask after opening an object: to follow a rename twice would be worse than to miss it, which is a conflict. */
    public long lastRename() {
        return log.lastNumber();
    }

    /** Empty if nothing has been renamed since. The workspace is the one that the edit was made in. */
    public Optional<Followed> follow(long lastRename, Edit edit, Workspace seen) {
        ModelAccess.requireToSee(edit.id().kind());
        List<PastRename> renames = log.after(lastRename);
        if (renames.isEmpty()) {
            return Optional.empty();
        }
        List<Definition> drafts = seen.drafted().stream()
                .flatMap(copy -> copy.definition().stream())
                .toList();
        Course typed = courseOf(edit.definition(), drafts, renames);
        Course stored = courseOf(edit.base().definition().orElseThrow(), drafts, renames);
        return Optional.of(new Followed(
                renames.getLast().number(),
                renames.stream()
                        .filter(rename -> Stream.of(typed, stored)
                                .anyMatch(course -> course.changedBy().contains(rename)))
                        .toList(),
                new Edit(baseOf(edit.base(), stored.end(), renames), typed.end()),
                typed.obstacles()));
    }

    private Course courseOf(Definition start, List<Definition> startDrafts, List<PastRename> renames) {
        Definition definition = start;
        List<Definition> drafts = startDrafts;
        List<PastRename> changedBy = new ArrayList<>();
        List<Problem> obstacles = new ArrayList<>();
        for (PastRename rename : renames) {
            RenamedModel renamed = past.repeat(rename, drafts, List.of(definition));
            Definition next = renamed.successorOf(definition);
            if (!next.equals(definition) || !renamed.obstacles().isEmpty()) {
                changedBy.add(rename);
            }
            renamed.obstacles().forEach(obstacle -> obstacles.add(obstacle.problem()));
            definition = next;
            drafts = drafts.stream().map(renamed::successorOf).toList();
        }
        return new Course(definition, changedBy, obstacles);
    }

    /** A state that is left behind keeps its version and draft, so that a write on it meets what else has happened. */
    private WorkingCopy baseOf(WorkingCopy seen, Definition renamed, List<PastRename> renames) {
        WorkingCopy now = copies.open(renamed.id());
        if (now.definition().map(ModelYaml::write).equals(Optional.of(ModelYaml.write(renamed)))) {
            return now;
        }
        Definition active = seen.active();
        Draft draft = seen.draft();
        return new WorkingCopy(
                renamed.id(),
                active == null ? null : courseOf(active, List.of(), renames).end(),
                seen.version(),
                draft == null ? null : new Draft(renamed, draft.baseVersion(), draft.savedBy(), draft.savedAt()),
                seen.draftState());
    }
}

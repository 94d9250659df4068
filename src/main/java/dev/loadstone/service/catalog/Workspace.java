package dev.loadstone.service.catalog;

import dev.loadstone.model.check.DraftNeeds;
import dev.loadstone.model.check.ModelChecker;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The active model and all drafts at one moment: what a modeler's work may name, and is checked against. */
public final class Workspace {
    private final Model active;
    private final Map<ObjectId, WorkingCopy> drafted = new TreeMap<>();
    private final ModelChecker checker;
    private final Model visibleActive;
    private final Model visible;

    Workspace(Model active, List<WorkingCopy> drafts, ModelChecker checker) {
        this.active = active;
        this.checker = checker;
        drafts.forEach(copy -> drafted.put(copy.id(), copy));
        visibleActive = ModelAccess.visiblePart(active);
        visible = visibleActive.with(definitions());
    }

    /** With each draft in the place of its active version, as far as the user may see it. */
    public Model model() {
        return visible;
    }

    /** As far as the user may see it. */
    public Model activeModel() {
        return visibleActive;
    }

    /** The objects that have a draft. */
    public List<WorkingCopy> drafted() {
        return List.copyOf(drafted.values());
    }

    /** Whether the two agree in the active model and in the drafts of all other objects than this one. */
    public boolean agreesWith(Workspace other, ObjectId except) {
        return active.all().equals(other.active.all()) && draftStates(except).equals(other.draftStates(except));
    }

    private List<Long> draftStates(ObjectId except) {
        return drafted.values().stream()
                .filter(copy -> !copy.id().equals(except))
                .map(WorkingCopy::draftState)
                .toList();
    }

    /** Finds the drafts that must be activated with the chosen objects, and checks them all together. */
    public DraftSet check(List<Edit> chosen) {
        chosen.forEach(edit -> ModelAccess.requireToSee(edit.id().kind()));
        DraftNeeds.Outcome outcome = new DraftNeeds(checker, active, definitions())
                .of(chosen.stream().map(Edit::definition).toList());
        return new DraftSet(chosen, edits(outcome.needed()), edits(outcome.optional()), outcome.problems());
    }

    /** The drafts that name the object, or whose routines need it. */
    public List<Draft> draftsUsing(ObjectId id) {
        DraftNeeds needs = new DraftNeeds(checker, active, definitions());
        return needs.draftsUsing(id).stream()
                .map(user -> Objects.requireNonNull(copy(user).draft()))
                .toList();
    }

    private List<Edit> edits(Set<ObjectId> ids) {
        return ids.stream().sorted().map(this::copy).map(Edit::of).toList();
    }

    private WorkingCopy copy(ObjectId id) {
        return Objects.requireNonNull(drafted.get(id));
    }

    private List<Definition> definitions() {
        return drafted.values().stream()
                .flatMap(copy -> copy.definition().stream())
                .toList();
    }
}

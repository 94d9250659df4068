package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.CurrentUser;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * The present state of each object. This is the one place that compares it with what a writer has seen, and the only one
 * that ends a draft.
 */
@Component
class WorkingCopies {
    private final Catalog catalog;
    private final DraftRepository drafts;
    private final FormerDraftRepository formerDrafts;
    private final VersionRepository versions;
    private final RenameLog renames;

    WorkingCopies(
            Catalog catalog,
            DraftRepository drafts,
            FormerDraftRepository formerDrafts,
            VersionRepository versions,
            RenameLog renames) {
        this.renames = renames;
        this.catalog = catalog;
        this.drafts = drafts;
        this.formerDrafts = formerDrafts;
        this.versions = versions;
    }

    WorkingCopy open(ObjectId id) {
        ActiveModel active = catalog.active();
        return drafts.findByKindAndName(id.kind(), id.name().id())
                .map(draft -> withDraft(active, draft))
                .orElseGet(() -> active.withoutDraft(id));
    }

    /** The objects that have a draft and that the user may see, by kind and name. */
    List<WorkingCopy> drafted(ActiveModel active) {
        return drafts.findAll().stream()
                .map(draft -> withDraft(active, draft))
                .filter(copy -> ModelAccess.maySee(copy.id().kind()))
                .sorted(Comparator.comparing(WorkingCopy::id))
                .toList();
    }

    private static WorkingCopy withDraft(ActiveModel active, DraftEntity entity) {
        Draft draft = entity.describe();
        ObjectId id = draft.definition().id();
        return new WorkingCopy(id, active.model().find(id).orElse(null), active.version(id), draft, entity.id());
    }

    Optional<RivalChange> changeSince(WorkingCopy seen) {
        WorkingCopy now = open(seen.id());
        boolean sameDraft = now.draftState() == seen.draftState();
        Draft draft = now.draft();
        if (!sameDraft && draft != null) {
            return Optional.of(new RivalChange(now, RivalChange.Act.SAVED, draft.savedBy(), draft.savedAt()));
        }
        // After a rename, the name may be that of another object with as many versions.
        if (now.version() != seen.version() || !Objects.equals(now.active(), seen.active())) {
            return Optional.of(lastActivation(now));
        }
        return sameDraft ? Optional.empty() : Optional.of(lastDiscard(now));
    }

    /** The activation or deletion that has come after the draft was begun. */
    Optional<RivalChange> overtaking(WorkingCopy copy) {
        return copy.isOutdated() ? Optional.of(lastActivation(copy)) : Optional.empty();
    }

    private RivalChange lastActivation(WorkingCopy now) {
        Version last = versions.findFirstByKindAndNameOrderByNumberDesc(
                        now.id().kind(), now.id().name().id())
                .orElseThrow(() -> gone(now))
                .describe();
        RivalChange.Act act = now.active() == null ? RivalChange.Act.DELETED : RivalChange.Act.ACTIVATED;
        return new RivalChange(now, act, last.activatedBy(), last.activatedAt());
    }

    private RivalChange lastDiscard(WorkingCopy now) {
        FormerDraft last = formerDrafts
                .findFirstByKindAndNameOrderByIdDesc(
                        now.id().kind(), now.id().name().id())
                .orElseThrow(() -> gone(now))
                .describe();
        RivalChange.Act act = now.active() == null ? RivalChange.Act.DELETED : RivalChange.Act.DISCARDED;
        return new RivalChange(now, act, last.endedBy(), last.endedAt());
    }

    private static NotFound gone(WorkingCopy copy) {
        return new NotFound(Words.of(copy.id().kind()), copy.id().name());
    }

    /** Runs in the transaction of the write. */
    void requireCurrent(WorkingCopy seen) {
        renames.refuseIfRewritten(seen);
        changeSince(seen).ifPresent(change -> {
            throw new EditConflict(change);
        });
    }

    /** Requires the object to be as it was seen, and moves its draft, if any, to the history. */
    void endDraft(WorkingCopy seen, FormerDraft.Ending ending) {
        Optional<DraftEntity> draft = drafts.findById(seen.draftState());
        requireCurrent(seen);
        if (draft.isEmpty()) {
            return;
        }
        // Of two writers that get here at once, the second waits for the first's row lock, and then deletes nothing.
        if (drafts.deleteState(seen.draftState()) == 0) {
            throw conflictSince(seen);
        }
        formerDrafts.save(new FormerDraftEntity(draft.get(), ending, CurrentUser.name()));
    }

    /** For a writer that the database has turned down because another was quicker. */
    Conflict conflictSince(WorkingCopy seen) {
        return changeSince(seen)
                .<Conflict>map(EditConflict::new)
                .orElseGet(() -> new Conflict("The " + seen.id() + " was changed at the same moment. Try again."));
    }

    /** Makes the definition the object's draft, in the place of the one that was seen. */
    WorkingCopy replaceDraft(WorkingCopy seen, Definition definition) {
        int base = seen.draft() == null ? seen.version() : seen.draft().baseVersion();
        DraftEntity entity = new DraftEntity(definition, base, CurrentUser.name());
        // Reading it back now refuses a draft that is past a limit, instead of keeping one that cannot be opened.
        Draft draft = entity.describe();
        endDraft(seen, FormerDraft.Ending.REPLACED);
        drafts.saveAndFlush(entity);
        return new WorkingCopy(seen.id(), seen.active(), seen.version(), draft, entity.id());
    }
}
